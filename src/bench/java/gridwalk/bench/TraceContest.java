package gridwalk.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The trace of the knight's whole walk, recorded and drawn in a kernel, against the newest release. */
final class TraceContest implements Contest {
    private static final Pattern FIGURES = Pattern.compile("traced (\\d+) steps in (\\d+) as (\\d+)");

    private static final String WALK = """
            int[] walk(int[][] board) {
                int size = board.length, row = size / 2, column = size / 2;
                boolean[][] visited = new boolean[size][size];
                List<Integer> sequence = new ArrayList<>();
                while (row >= 0) {
                    visited[row][column] = true;
                    sequence.add(board[row][column]);
                    int bestRow = -1, bestColumn = -1;
                    for (int r = Math.max(0, row - 2); r <= Math.min(size - 1, row + 2); r++)
                        for (int c = Math.max(0, column - 2); c <= Math.min(size - 1, column + 2); c++)
                            if (Math.abs((r - row) * (c - column)) == 2 && !visited[r][c]
                                    && (bestRow < 0 || board[r][c] < board[bestRow][bestColumn])) {
                                bestRow = r;
                                bestColumn = c;
                            }
                    row = bestRow;
                    column = bestColumn;
                }
                return sequence.stream().mapToInt(number -> number).toArray();
            }""";

    private static final String BEST_OF_TEN = """
            long best = Long.MAX_VALUE, steps = 0, size = 0;
            for (int run = 0; run < 10; run++) {
                long start = System.nanoTime();
                Trace<int[]> trace = Trace.of(() -> walk(TrappedKnight.initializeBoard(100)));
                size = Show.picture(trace).html().length();
                steps = trace.length();
                best = Math.min(best, System.nanoTime() - start);
            }
            System.out.println("traced " + steps + " steps in " + best + " as " + size);""";

    private record Figures(long steps, double seconds, long bytes) {}

    @Override
    public String name() {
        return "trace";
    }

    @Override
    public List<Result> run() throws Exception {
        Figures ours = measure(ROOT);
        Figures released = measure(LastRelease.built());
        Contest.requireSame("the walk's steps", ours.steps, released.steps);
        return List.of(
                Result.noSlower("tracing the whole walk", ours.seconds, released.seconds, 1),
                Result.noLargerInKilobytes("the size of that trace", ours.bytes / 1000, released.bytes / 1000));
    }

    private static Figures measure(Path project) throws IOException, InterruptedException {
        Path file = Files.createDirectories(project.resolve("target/bench")).resolve("trace.ipynb");
        Files.writeString(file, CellsContest.notebookOf(Stream.of("%load ../../lib/setup.jsh", WALK, BEST_OF_TEN)));
        Contest.output(project, "./run", "exec", "jupyter", "execute", "--inplace", file.toString());
        Matcher found = FIGURES.matcher(Files.readString(file));
        if (!found.find()) {
            throw new IllegalStateException("the trace was not timed; see " + file);
        }
        return new Figures(
                Long.parseLong(found.group(1)), Long.parseLong(found.group(2)) / 1e9, Long.parseLong(found.group(3)));
    }
}
