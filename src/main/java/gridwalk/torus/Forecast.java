package gridwalk.torus;

import static gridwalk.numbers.Numbers.gcd;

import java.util.stream.LongStream;

/**
 * What a {@link UniformStep} will make, worked out without filling anything. None of it depends on the start.
 *
 * @param a the rows that the step moves down
 * @param b the columns that the step moves right
 * @param c the rows that the break step moves down
 * @param d the columns that the break step moves right
 * @param filled how many cells will get a number
 * @param full whether that is all of them
 * @param semiMagic whether it will be full, with the same sum in every row and column
 * @param pandiagonal whether all diagonals, broken ones too, will have that sum as well
 */
public record Forecast(int a, int b, int c, int d, long filled, boolean full, boolean semiMagic, boolean pandiagonal) {
    /**
     * The cells reached are the start plus every combination of the two steps, mod n. Those form a lattice, which
     * holds one cell in every g, where g is the gcd of the areas spanned by any two of (a, b), (c, d), (n, 0) and
     * (0, n). D. N. Lehmer studied the method in 1929.
     */
    static Forecast of(UniformStep rule) {
        long n = rule.n();
        long a = Math.floorMod(rule.a(), n);
        long b = Math.floorMod(rule.b(), n);
        long c = Math.floorMod(rule.c(), n);
        long d = Math.floorMod(rule.d(), n);
        long spacing = gcd(gcd(n * n, n * gcd(gcd(a, b), gcd(c, d))), a * d - b * c);
        boolean full = spacing == 1;
        boolean semiMagic = full && areCoprimeTo(n, a, b, c, d);
        boolean pandiagonal = semiMagic && areCoprimeTo(n, a + b, a - b, c + d, c - d);
        return new Forecast(rule.a(), rule.b(), rule.c(), rule.d(), n * n / spacing, full, semiMagic, pandiagonal);
    }

    private static boolean areCoprimeTo(long n, long... numbers) {
        return LongStream.of(numbers).allMatch(number -> gcd(number, n) == 1);
    }
}
