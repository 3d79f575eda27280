package gridwalk.bench;

import gridwalk.grid.Grid;
import gridwalk.knight.Walk;
import gridwalk.knight.Walker;
import gridwalk.magic.Magic;
import gridwalk.numbers.Numbers;
import gridwalk.torus.UniformStep;
import gridwalk.view.Show;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Everyday jobs at a large size and at ten times that, each against itself. */
final class GrowthContest implements Contest {
    /** Sorting, and outgrowing the processor's caches, each cost a little more than the size alone. */
    private static final int MOST_TIME = 15;

    private enum Task {
        FILL("fill a square", 250_000),
        MAGIC("build and judge a square", 250_000),
        PARSE("print and parse a grid", 90_000),
        PRIMES("sieve primes", 10_000_000),
        TABLE("tabulate a walk", 250_000),
        PLOT("plot a walk", 1_000_000);

        private final String title;

        /** In cells, numbers or squares. */
        private final int size;

        Task(String title, int size) {
            this.title = title;
            this.size = size;
        }
    }

    @Override
    public String name() {
        return "growth";
    }

    @Override
    public List<Result> run() throws Exception {
        List<Result> results = new ArrayList<>();
        for (Task task : Task.values()) {
            WholeRun small = WholeRun.of(Work.class, task, task.size).withRuns(30);
            WholeRun large = WholeRun.of(Work.class, task, 10 * task.size).withRuns(5);
            String work = task.title + ", 10 times: ";
            results.add(Result.noSlower(
                    work + "time", large.time().seconds(), small.time().seconds(), MOST_TIME));
            results.add(Result.noLarger(work + "heap", large.smallestHeap(), small.smallestHeap(), 10));
        }
        return results;
    }

    record Work(String task, String size) implements Supplier<Object> {
        @Override
        public Object get() {
            int count = Integer.parseInt(size);
            int side = (int) Math.sqrt(count) | 1; // odd, so that both sizes take the same method
            return switch (Task.valueOf(task)) {
                case FILL -> UniformStep.of(side, 1, 1, 1, 0).fill().count();
                case MAGIC -> Magic.isMagic(Magic.square(side));
                case PARSE -> Grid.parse(Magic.square(side).toString()).rows();
                case PRIMES -> Numbers.primesUpTo(count).length;
                case TABLE -> Show.table(endlessWalk(count)).rowCount();
                case PLOT -> Show.picture(endlessWalk(count)).html().length();
            };
        }

        private static Walk endlessWalk(int squares) {
            return Walker.knight().withLeaper(1, 1).withLimit(squares).walk();
        }
    }
}
