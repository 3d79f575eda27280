package gridwalk.bench;

import gridwalk.bench.WholeRun.Timing;
import gridwalk.grid.Grid;
import gridwalk.magic.Census;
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

/** All 7,040 magic squares of order 4 as grids, against the constraint solver Choco. */
public class OrderFourContest implements Contest {
    private static final int N = 4;
    private static final int MAGIC_SUM = 34;

    @Override
    public String name() {
        return "order4";
    }

    @Override
    public List<Result> run() throws Exception {
        Contest.requireSame("the squares of order 4", Set.copyOf(gridwalk()), Set.copyOf(choco()));
        Timing choco = WholeRun.of(Choco.class).time();
        Contest.requireSame("their number", Integer.toString(gridwalk().size()), choco.answer());
        return List.of(Result.faster(
                "all squares of order 4", Jmh.seconds(OrderFourContest.class, "gridwalk"), choco.seconds(), 500));
    }

    /** Lists them with Gridwalk. */
    @Benchmark
    public List<Grid> gridwalk() {
        return Census.squares(N);
    }

    /** Of the filters for allDifferent and the search orders that were tried, these were the fastest. */
    private static List<Grid> choco() {
        Model model = new Model();
        IntVar[][] square = model.intVarMatrix("cell", N, N, 1, N * N, false);
        IntVar[] cells = ArrayUtils.flatten(square);
        model.allDifferent(cells, "NEQS").post();
        for (int i = 0; i < N; i++) {
            model.sum(square[i], "=", MAGIC_SUM).post();
            model.sum(ArrayUtils.getColumn(square, i), "=", MAGIC_SUM).post();
        }
        model.sum(IntStream.range(0, N).mapToObj(i -> square[i][i]).toArray(IntVar[]::new), "=", MAGIC_SUM)
                .post();
        model.sum(IntStream.range(0, N).mapToObj(i -> square[i][N - 1 - i]).toArray(IntVar[]::new), "=", MAGIC_SUM)
                .post();
        Solver solver = model.getSolver();
        IntVar[] cornersFirst = IntStream.of(0, 3, 12, 15, 5, 10, 6, 9, 1, 2, 13, 14, 4, 8, 7, 11)
                .mapToObj(i -> cells[i])
                .toArray(IntVar[]::new);
        solver.setSearch(Search.minDomLBSearch(cornersFirst));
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
}
