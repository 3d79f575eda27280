package gridwalk.numbers;

import gridwalk.internal.Require;
import gridwalk.job.Job;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;

/** Common divisors and multiples, inverses mod n, and primes. */
public final class Numbers {
    private static final int MAX_SIEVE = 100_000_000;

    private Numbers() {}

    /**
     * Returns the greatest common divisor, whatever the signs. Everything divides 0, so gcd(a, 0) is |a|.
     *
     * @throws IllegalArgumentException if a or b is {@link Long#MIN_VALUE}, whose magnitude does not fit in a long
     */
    public static long gcd(long a, long b) {
        long dividend = magnitude("a", a);
        long divisor = magnitude("b", b);
        while (divisor != 0) {
            long remainder = dividend % divisor;
            dividend = divisor;
            divisor = remainder;
        }
        return dividend;
    }

    /**
     * Returns the divisions by which Euclid's algorithm finds gcd(a, b), which is the last one's divisor.
     *
     * @throws IllegalArgumentException if a or b is {@link Long#MIN_VALUE}, whose magnitude does not fit in a long
     */
    public static List<Division> euclid(long a, long b) {
        List<Division> steps = new ArrayList<>();
        long dividend = magnitude("a", a);
        long divisor = magnitude("b", b);
        while (divisor != 0) {
            Division step = new Division(dividend, dividend / divisor, divisor, dividend % divisor);
            steps.add(step);
            dividend = step.divisor();
            divisor = step.remainder();
        }
        return List.copyOf(steps);
    }

    /**
     * Returns the least common multiple, whatever the signs; 0 if either is 0.
     *
     * @throws IllegalArgumentException if the result does not fit in a long, or if a is not 0 and a or b is
     *     {@link Long#MIN_VALUE}
     */
    public static long lcm(long a, long b) {
        long factor = a == 0 ? 0 : magnitude("a", a) / gcd(a, b);
        if (factor != 0 && magnitude("b", b) > Long.MAX_VALUE / factor) {
            throw Require.broken("(a, b)", "(" + a + ", " + b + ")", "small enough for their lcm to fit in a long");
        }
        return factor * Math.abs(b);
    }

    /**
     * Returns the x from 0 to n - 1 with a × x ≡ 1 (mod n). There is one exactly when gcd(a, n) = 1.
     *
     * @throws IllegalArgumentException if n is below 1, or a is {@link Long#MIN_VALUE}
     */
    public static OptionalLong inverse(long a, long n) {
        Require.between("n", n, 1, Long.MAX_VALUE);
        return gcd(a, n) == 1
                ? OptionalLong.of(
                        BigInteger.valueOf(a).modInverse(BigInteger.valueOf(n)).longValueExact())
                : OptionalLong.empty();
    }

    /** Returns whether a number is prime, by trying every divisor up to its square root. */
    public static boolean isPrime(long number) {
        for (long divisor = 2; divisor <= number / divisor; divisor++) {
            Job.stopIfInterrupted();
            if (number % divisor == 0) {
                return false;
            }
        }
        return number >= 2;
    }

    /**
     * Returns the primes up to a limit of at most 100 million, by the sieve of Eratosthenes.
     *
     * @throws IllegalArgumentException if the limit is not from 0 to 100 million, or the heap has no room for the sieve
     */
    public static int[] primesUpTo(int limit) {
        Require.between("limit", limit, 0, MAX_SIEVE);
        // The sieve takes a bit for each number, and from 30 million on fewer than one number in 16 is prime.
        Require.room("sieving these primes", limit / Byte.SIZE + limit / 16L * Integer.BYTES);
        BitSet standing = new BitSet();
        standing.set(2, Math.max(2, limit + 1));
        for (int prime = 2; prime * prime <= limit; prime = standing.nextSetBit(prime + 1)) {
            Job.stopIfInterrupted();
            // Smaller multiples have a smaller prime factor, and have been crossed out already.
            for (int multiple = prime * prime; multiple <= limit; multiple += prime) {
                standing.clear(multiple);
            }
        }
        return standing.stream().toArray();
    }

    private static long magnitude(String name, long value) {
        return Math.abs(Require.between(name, value, -Long.MAX_VALUE, Long.MAX_VALUE));
    }
}
