package gridwalk.torus;

import static gridwalk.Fixtures.assertRefused;
import static gridwalk.Fixtures.ints;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SquareConstructionTest {
    /** The examples of TopCoder's SquareConstruction, by ivan_metelsky. */
    @ParameterizedTest
    @CsvSource({
        "5 0 0 0 0, 1 -1 -1 -1 -1 / -1 -1 -1 -1 -1 / -1 -1 -1 -1 -1 / -1 -1 -1 -1 -1 / -1 -1 -1 -1 -1",
        "5 1 1 2 2, 1 -1 -1 -1 -1 / -1 2 -1 -1 -1 / -1 -1 3 -1 -1 / -1 -1 -1 4 -1 / -1 -1 -1 -1 5",
        "5 1 1 1 0, 1 22 18 14 10 / 6 2 23 19 15 / 11 7 3 24 20 / 16 12 8 4 25 / 21 17 13 9 5",
        "5 0 1 2 3, 1 2 3 4 5 / 17 18 19 20 16 / 8 9 10 6 7 / 24 25 21 22 23 / 15 11 12 13 14",
        "6 1 2 2 2, 1 -1 15 -1 11 -1 / 12 -1 2 -1 16 -1 / 17 -1 7 -1 3 -1 / 4 -1 18 -1 8 -1 / 9 -1 5 -1 13 -1 / 14 -1 10 -1 6 -1",
        "1 0 0 0 0, 1"
    })
    void givesTheContestsAnswers(String input, String expected) {
        assertArrayEquals(expected.split(" / ", -1), construct(ints(input)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 0 0 0 0 | N = 0, but N must be from 1 to 10",
                "11 0 0 0 0 | N = 11",
                "5 7 0 0 0 | a = 7, but a must be from 0 to N-1 = 4",
                "5 0 -1 0 0 | b = -1",
                "5 0 0 5 0 | c = 5",
                "5 0 0 0 5 | d = 5"
            })
    void keepsTheContestsLimits(String input, String reason) {
        assertRefused(reason, () -> construct(ints(input)));
    }

    private static String[] construct(int[] in) {
        return new SquareConstruction().construct(in[0], in[1], in[2], in[3], in[4]);
    }
}
