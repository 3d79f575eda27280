package gridwalk.numbers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void gcdAndLcmAgreeWithBigIntegerForAnySigns() {
        Random random = new Random(5);
        for (int trial = 0; trial < 5000; trial++) {
            long a = random.nextInt(-60, 60);
            long b = random.nextInt(-60, 60);
            assertEquals(BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).longValue(), Numbers.gcd(a, b));
            assertEquals(Math.abs(a * b), Numbers.gcd(a, b) * Numbers.lcm(a, b));
        }
    }

    @Test
    void euclidListsItsDivisions() {
        assertEquals(List.of(new Division(30, 2, 12, 6), new Division(12, 2, 6, 0)), Numbers.euclid(30, 12));
    }

    @Test
    void theInverseIsTheOneThatASearchFinds() {
        for (long n = 1; n < 30; n++) {
            for (long a = -n; a < 2 * n; a++) {
                long modulus = n;
                long factor = a;
                assertEquals(
                        LongStream.range(0, n)
                                .filter(x -> (factor * x - 1) % modulus == 0)
                                .findFirst(),
                        Numbers.inverse(a, n));
            }
        }
    }

    @Test
    void theSieveAgreesWithTrialDivision() {
        for (int limit = 0; limit < 200; limit++) {
            assertArrayEquals(
                    IntStream.rangeClosed(-3, limit).filter(Numbers::isPrime).toArray(), Numbers.primesUpTo(limit));
        }
        assertEquals(78_498, Numbers.primesUpTo(1_000_000).length);
    }

    @Test
    void whatWouldOverflowIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> Numbers.lcm(Long.MAX_VALUE, 2));
        assertThrows(IllegalArgumentException.class, () -> Numbers.gcd(Long.MIN_VALUE, 0));
    }
}
