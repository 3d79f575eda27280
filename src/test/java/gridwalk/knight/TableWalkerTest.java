package gridwalk.knight;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.knight.internal.fast.TableWalker;
import gridwalk.knight.internal.store.MoveList;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TableWalkerTest {
    static IntStream seeds() {
        return IntStream.range(0, 30);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void agreesWithPieceAndGivesUpOnlyOutsideTheTable(int seed) {
        Random random = new Random(seed);
        Walker rules = Walker.knight()
                .withLeaper(random.nextInt(3), random.nextInt(1, 4))
                .withLimit(random.nextInt(1, seed % 3 == 0 ? 10 : 4000));
        int size = random.nextInt(1, 8000);
        TableWalker walker = new TableWalker(FastWalks.table(rules.moves(), size), rules.limit());
        for (int turn = 0; turn < 20; turn++) {
            int start = random.nextInt(1, size + size / 8 + 2);
            MoveList path = new MoveList(8);
            WalkSummary plain = new Piece(rules.withStart(start)).walk(path::add, length -> {});
            boolean staysInside = Arrays.stream(
                            Walk.byRule(rules.withStart(start), path, plain).sequence())
                    .allMatch(number -> number <= size);
            assertEquals(staysInside ? Optional.of(plain) : Optional.empty(), FastWalks.walkFrom(start, walker));
        }
    }
}
