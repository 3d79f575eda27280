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
        return List.of(
                Result.faster(
                        "2,617 completions of order 5",
                        Jmh.seconds(CompletionContest.class, "gridwalk"),
                        WholeRun.of(Choco.class).withRuns(2).time().seconds(),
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

    /** Of the filters for allDifferent and the search orders that were tried, these were the fastest. */
    private static List<Grid> choco() {
        Model model = new Model();
        IntVar[][] square = model.intVarMatrix("cell", N, N, 1, N * N, false);
        IntVar[] cells = ArrayUtils.flatten(square);
        GIVEN.cells()
                .forEach(cell -> GIVEN.at(cell)
                        .ifPresent(number -> model.arithm(square[cell.row()][cell.column()], "=", number)
                                .post()));
        model.allDifferent(cells, System.getProperty("filter", "NEQS")).post();
        for (int i = 0; i < N; i++) {
            model.sum(square[i], "=", MAGIC_SUM).post();
            model.sum(ArrayUtils.getColumn(square, i), "=", MAGIC_SUM).post();
        }
        model.sum(IntStream.range(0, N).mapToObj(i -> square[i][i]).toArray(IntVar[]::new), "=", MAGIC_SUM)
                .post();
        model.sum(IntStream.range(0, N).mapToObj(i -> square[i][N - 1 - i]).toArray(IntVar[]::new), "=", MAGIC_SUM)
                .post();
        Solver solver = model.getSolver();
        // SEARCH
        IntVar[] ours = Completion.of(GIVEN).freeCells().stream()
                .map(cell -> square[cell.row()][cell.column()])
                .toArray(IntVar[]::new);
        IntVar[] oursFirst = java.util.stream.Stream.concat(Arrays.stream(ours), Arrays.stream(cells))
                .distinct()
                .toArray(IntVar[]::new);
        switch (System.getProperty("search", "min")) {
            case "min" -> solver.setSearch(Search.minDomLBSearch(oursFirst));
            case "input" -> solver.setSearch(Search.inputOrderLBSearch(oursFirst));
            case "plain" -> solver.setSearch(Search.minDomLBSearch(cells));
            case "wdeg" -> solver.setSearch(Search.domOverWDegSearch(cells));
            default -> {}
        }
        // END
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
