package gridwalk.knight;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.knight.internal.store.Chunk;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the fast walker equal to the plain one, move for move. */
class SpiralWalkerTest {
    static IntStream seeds() {
        return IntStream.range(0, 120);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void agreesWithPiece(int seed) {
        Random random = new Random(seed);
        int reach = new int[] {2, 5, 40, 1000}[seed % 4];
        int distance = new int[] {0, 60, 5000, 20_000, Point.MAX_COORDINATE}[seed % 5];
        assertSameWalk(Walker.knight()
                .withLeaper(random.nextInt(reach + 1), random.nextInt(1, reach + 1))
                .withStartAt(random.nextInt(-distance, distance + 1), random.nextInt(-distance, distance + 1))
                .withVisits(seed % 3 == 0 ? random.nextInt(2, 6) : 1)
                .withLimit(random.nextInt(1, 30_000)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    @Tag("large")
    void agreesWithPieceOnSeveralLeapsAndRetreats(int seed) {
        Random random = new Random(seed);
        int reach = new int[] {2, 4, 30}[seed % 3];
        Walker rules = Walker.knight()
                .withLeapers(Stream.generate(() -> new Leaper(random.nextInt(reach + 1), random.nextInt(1, reach + 1)))
                        .limit(1 + seed % 8)
                        .toArray(Leaper[]::new))
                .withStartAt(random.nextInt(-600, 600), random.nextInt(-9, 9))
                .withVisits(seed % 7 == 0 ? 2 : 1)
                .withLimit(random.nextInt(1, 15_000));
        assertSameWalk(seed % 5 < 3 ? rules.withRetreat() : rules);
    }

    @Test
    void agreesWithPieceWhereverTheLimitCutsARetreat() {
        IntStream.range(2014, 2020)
                .forEach(limit -> assertSameWalk(Walker.knight().withRetreat().withLimit(limit)));
        assertSameWalk(Walker.knight().withRetreat().withLimit(100_000));
    }

    @ParameterizedTest
    @CsvSource({
        // never trapped
        "0, 1, 0, 0, 1",
        "1, 1, 0, 0, 1",
        "1, 1, 3, 0, 3",
        // out of the chunked rings, and back and forth across their border
        "0, 1000, 0, 0, 1",
        "300, 700, 1, 0, 2",
        "40, 40, 2560, 0, 1",
        // along the edges and round the corners of chunks
        "1, 30, 511, 511, 1",
        "2, 25, -512, 400, 3",
        "0, 511, 0, 0, 2",
        "1, 200, 0, 0, 1",
        // the most visits
        "1, 2, 0, 0, 100",
        // the corners of the board
        "0, 1, 1000000000, 1000000000, 1",
        "1000, 999, -1000000000, 1000000000, 2"
    })
    void agreesWithPieceAtTheExtremes(int m, int n, int x, int y, int visits) {
        assertSameWalk(Walker.knight()
                .withLeaper(m, n)
                .withStartAt(x, y)
                .withVisits(visits)
                .withLimit(140_000));
    }

    @Test
    void agreesWithPieceAfterAChunkIsUsedUp() {
        assertSameWalk(Walker.knight().withLeaper(1, 1).withLimit(Chunk.AREA));
    }

    private static void assertSameWalk(Walker rules) {
        IntStream.Builder plain = IntStream.builder();
        IntStream.Builder fast = IntStream.builder();
        assertEquals(
                new Piece(rules).walk(plain, length -> {}), FastWalks.walk(rules, fast, length -> {}), rules::toString);
        assertArrayEquals(plain.build().toArray(), fast.build().toArray(), rules::toString);
    }
}
