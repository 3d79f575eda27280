package gridwalk.bench;

import gridwalk.bench.WholeRun.Timing;
import gridwalk.grid.Grid;
import gridwalk.magic.Completion;
import gridwalk.magic.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.tools.ArrayUtils;
import org.openjdk.jmh.annotations.Benchmark;

/** Completing squares of order 5: from given cells against Choco, and with a property against the count of them all. */
public class CompletionContest implements Contest {
    private static final int N = 5;
    private static final int MAGIC_SUM = 65;
    private static final Grid GIVEN = Grid.parse("17 24 1 8 15 / . . . . . / . . 13 . . / . . . . . / . . . . .");

    @Override
    public String name() {
        return "completion";
    }

    @Override
    public List<Result> run() throws Exception {
        Contest.requireSame("the completions", Set.copyOf(gridwalk()), Set.copyOf(choco()));
        double census =
                WholeRun.of(OrderFiveContest.Count.class).withRuns(1).time().seconds();
        Timing choco = WholeRun.of(Choco.class).time();
        Contest.requireSame("their number", Long.toString(count()), choco.answer());
        return List.of(
                Result.faster(
                        "2,617 completions, listed on one core",
                        Jmh.seconds(CompletionContest.class, "gridwalk"),
                        choco.seconds(),
                        100),
                Result.faster(
                        "2,617 completions, counted on every core",
                        Jmh.seconds(CompletionContest.class, "count"),
                        choco.seconds(),
                        100),
                againstTheCensus(Property.PANDIAGONAL, 8 * 3600, census),
                againstTheCensus(Property.ASSOCIATIVE, 8 * 48_544, census));
    }

    private static Result againstTheCensus(Property property, int published, double census) throws Exception {
        Timing ours = WholeRun.of(WithProperty.class, property).withRuns(1).time();
        Contest.requireSame(property.name(), ours.answer(), Integer.toString(published));
        return Result.noSlower("order 5, " + property, ours.seconds(), census, 1);
    }

    /** Lists them with Gridwalk, on one thread. */
    @Benchmark
    public List<Grid> gridwalk() {
        return Completion.of(GIVEN).squares().toList();
    }

    /** Counts them with Gridwalk, on every core. */
    @Benchmark
    public long count() {
        return Completion.of(GIVEN).count();
    }

    /** Of the filters for allDifferent and the search orders that were tried, these were the fastest. The order is Gridwalk's own. */
    private static List<Grid> choco() {
        Model model = new Model();
        IntVar[][] square = model.intVarMatrix("cell", N, N, 1, N * N, false);
        IntVar[] cells = ArrayUtils.flatten(square);
        GIVEN.cells()
                .forEach(cell -> GIVEN.at(cell)
                        .ifPresent(number -> model.arithm(square[cell.row()][cell.column()], "=", number)
                                .post()));
        model.allDifferent(cells, "FC").post();
        for (int i = 0; i < N; i++) {
            model.sum(square[i], "=", MAGIC_SUM).post();
            model.sum(ArrayUtils.getColumn(square, i), "=", MAGIC_SUM).post();
        }
        model.sum(IntStream.range(0, N).mapToObj(i -> square[i][i]).toArray(IntVar[]::new), "=", MAGIC_SUM)
                .post();
        model.sum(IntStream.range(0, N).mapToObj(i -> square[i][N - 1 - i]).toArray(IntVar[]::new), "=", MAGIC_SUM)
                .post();
        Solver solver = model.getSolver();
        Stream<IntVar> free = Completion.of(GIVEN).freeCells().stream().map(cell -> square[cell.row()][cell.column()]);
        solver.setSearch(Search.inputOrderLBSearch(
                Stream.concat(free, Stream.of(cells)).distinct().toArray(IntVar[]::new)));
        List<Grid> found = new ArrayList<>();
        while (solver.solve()) {
            found.add(
                    Grid.square(Arrays.stream(cells).mapToInt(IntVar::getValue).toArray()));
        }
        return found;
    }

    static final class Choco implements Supplier<Object> {
        @Override
        public Object get() {
            return choco().size();
        }
    }

    record WithProperty(String property) implements Supplier<Object> {
        @Override
        public Object get() {
            return Completion.ofOrder(N).with(Property.valueOf(property)).count();
        }
    }
}
