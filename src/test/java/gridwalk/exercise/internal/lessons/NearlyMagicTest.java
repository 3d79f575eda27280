package gridwalk.exercise.internal.lessons;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.magic.Line;
import gridwalk.magic.Line.Direction;
import gridwalk.magic.Magic;
import gridwalk.magic.MagicReport;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NearlyMagicTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void eachDiagonalFailsAloneAndEachPairOfRowsOrColumnsTogether(int n) {
        List<List<Line>> failures = NearlyMagic.SQUARES.stream()
                .filter(square -> square.rows() == n)
                .map(Magic::report)
                .filter(MagicReport::isNormal)
                .map(MagicReport::failingLines)
                .toList();
        assertTrue(failures.contains(List.of()));
        for (Direction direction : Direction.values()) {
            boolean isDiagonal = direction == Direction.DIAGONAL || direction == Direction.ANTIDIAGONAL;
            long kinds = failures.stream()
                    .filter(lines -> lines.size() == (isDiagonal ? 1 : 2))
                    .filter(lines -> lines.stream().allMatch(line -> line.direction() == direction))
                    .map(lines -> lines.stream().map(Line::index).toList())
                    .distinct()
                    .count();
            assertEquals(isDiagonal ? 1 : n * (n - 1) / 2, kinds, direction::name);
        }
    }
}
