package gridwalk.knight;

import static gridwalk.Fixtures.assertCancelled;
import static gridwalk.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArmiesTest {
    private static final Leaper KNIGHT = new Leaper(1, 2);

    /** OEIS A392177 and A392178, each term raised by 1. */
    @Test
    void twoArmiesOfKnightsBeginAsPublished() {
        Armies armies = Armies.of(KNIGHT, KNIGHT);
        assertArrayEquals(
                new long[] {1, 3, 6, 10, 12, 16, 21, 22}, armies.upTo(22).squares(0));
        assertArrayEquals(
                new long[] {2, 4, 5, 7, 11, 13, 25, 26}, armies.upTo(26).squares(1));
        assertEquals(
                List.of(354, 335),
                List.of(armies.upTo(1000).count(0), armies.upTo(1000).count(1)));
        assertEquals(OptionalInt.of(1), armies.armyAt(1, 0));
        assertEquals(OptionalInt.empty(), armies.upTo(1).armyAt(1, 0));
        assertEquals(OptionalInt.empty(), armies.armyAt(Integer.MIN_VALUE, 0));
    }

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyArmiesAgreeWithTheRuleOnAnEndlessBoard(int seed) {
        Random random = new Random(seed);
        Leaper[] leapers = Stream.generate(() -> new Leaper(random.nextInt(4), random.nextInt(1, 4)))
                .limit(2 + seed % 5)
                .toArray(Leaper[]::new);
        int size = random.nextInt(1, 300);
        Map<Point, Integer> holders = playedByTheRule(leapers, size);
        Armies armies = Armies.of(leapers).upTo(size);
        for (int army = 0; army < leapers.length; army++) {
            Integer own = army;
            long[] expected = LongStream.rangeClosed(1, size)
                    .filter(number -> own.equals(holders.get(Numbering.SPIRAL.locate(number))))
                    .toArray();
            assertArrayEquals(expected, armies.squares(army), armies::toString);
        }
    }

    /** Looks from square 1 at every turn, and plays until every army has passed the last square. */
    private static Map<Point, Integer> playedByTheRule(Leaper[] leapers, int last) {
        List<List<Point>> moves = Stream.of(leapers).map(Leaper::moves).toList();
        Map<Point, Integer> holders = new HashMap<>();
        for (int turn = 0, turnsBeyond = 0; turnsBeyond < leapers.length; turn++) {
            int army = turn % leapers.length;
            int number = 1;
            while (!isOpen(Numbering.SPIRAL.locate(number), army, moves, holders)) {
                number++;
            }
            holders.put(Numbering.SPIRAL.locate(number), army);
            turnsBeyond = number > last ? turnsBeyond + 1 : 0;
        }
        return holders;
    }

    private static boolean isOpen(Point square, int army, List<List<Point>> moves, Map<Point, Integer> holders) {
        return !holders.containsKey(square)
                && IntStream.range(0, moves.size())
                        .noneMatch(enemy -> enemy != army
                                && moves.get(enemy).stream()
                                        .anyMatch(move -> holders.getOrDefault(square.plus(move), -1) == enemy));
    }

    @Test
    void workPastALimitIsRefusedAndLongWorkStops() {
        assertRefused("the number of leapers = 1", () -> Armies.of(KNIGHT));
        assertRefused("squares = 0", () -> Armies.of(KNIGHT, KNIGHT).upTo(0));
        assertRefused("army = 2", () -> Armies.of(KNIGHT, KNIGHT).count(2));
        assertCancelled(() -> Armies.of(KNIGHT, KNIGHT).upTo(30_000_000));
    }
}
