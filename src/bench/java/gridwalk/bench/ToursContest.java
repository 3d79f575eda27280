package gridwalk.bench;

import gridwalk.bench.WholeRun.Timing;
import gridwalk.knight.Tours;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;

/** Every tour of 5×6, against backtracking as a textbook has it. */
public class ToursContest implements Contest {
    private static final int ROWS = 5;
    private static final int COLUMNS = 6;

    @Override
    public String name() {
        return "tours";
    }

    @Override
    public List<Result> run() throws Exception {
        Timing textbook = WholeRun.of(Textbook.class).withRuns(1).time();
        Contest.requireSame("the tours of 5×6", Long.toString(gridwalk()), textbook.answer());
        return List.of(Result.faster(
                "every tour of 5x6", Jmh.seconds(ToursContest.class, "gridwalk"), textbook.seconds(), 300));
    }

    /** Counts them with Gridwalk. */
    @Benchmark
    public long gridwalk() {
        return Tours.on(ROWS, COLUMNS).count();
    }

    static final class Textbook implements Supplier<Object> {
        private static final int[] DOWN = {-2, -1, 1, 2, 2, 1, -1, -2};
        private static final int[] RIGHT = {1, 2, 2, 1, -1, -2, -2, -1};

        private final boolean[][] visited = new boolean[ROWS][COLUMNS];

        @Override
        public Object get() {
            long tours = 0;
            for (int square = 0; square < ROWS * COLUMNS; square++) {
                tours += count(square / COLUMNS, square % COLUMNS, 1);
            }
            return tours;
        }

        private long count(int row, int column, int length) {
            if (length == ROWS * COLUMNS) {
                return 1;
            }
            visited[row][column] = true;
            long tours = 0;
            for (int jump = 0; jump < DOWN.length; jump++) {
                int r = row + DOWN[jump];
                int c = column + RIGHT[jump];
                if (r >= 0 && r < ROWS && c >= 0 && c < COLUMNS && !visited[r][c]) {
                    tours += count(r, c, length + 1);
                }
            }
            visited[row][column] = false;
            return tours;
        }
    }
}
