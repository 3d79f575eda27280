package gridwalk.bench;

import com.google.common.collect.Collections2;
import com.google.common.primitives.Ints;
import gridwalk.grid.Grid;
import gridwalk.magic.MagicSearch;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** The homework's search: each of the 9! permutations is tested as a 3×3 square. */
public class PermutationsContest implements Contest {
    private static final int MAGIC_SUM = 15;

    @Override
    public String name() {
        return "permutations";
    }

    @Override
    public List<Result> run() throws Exception {
        Contest.requireSame("the magic squares, in order", gridwalk(), guava());
        return List.of(
                Jmh.race("all 9! permutations, each tested", PermutationsContest.class, "gridwalk", "guava", 10));
    }

    /** Searches with Gridwalk. */
    @Benchmark
    public List<Grid> gridwalk() {
        return MagicSearch.after(1, 2, 3, 4, 5, 6, 7, 8, 9).finds().stream()
                .map(MagicSearch.Find::square)
                .toList();
    }

    /** Searches with Guava's permutations, and a test that stops at the first wrong line as Gridwalk's does. */
    @Benchmark
    public List<Grid> guava() {
        List<Grid> found = new ArrayList<>();
        for (List<Integer> cells : Collections2.orderedPermutations(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9))) {
            if (hasEqualLines(cells)) {
                found.add(Grid.square(Ints.toArray(cells)));
            }
        }
        return found;
    }

    private static boolean hasEqualLines(List<Integer> cells) {
        return addsUp(cells, 0, 1, 2)
                && addsUp(cells, 3, 4, 5)
                && addsUp(cells, 6, 7, 8)
                && addsUp(cells, 0, 3, 6)
                && addsUp(cells, 1, 4, 7)
                && addsUp(cells, 2, 5, 8)
                && addsUp(cells, 0, 4, 8)
                && addsUp(cells, 2, 4, 6);
    }

    private static boolean addsUp(List<Integer> cells, int a, int b, int c) {
        return cells.get(a) + cells.get(b) + cells.get(c) == MAGIC_SUM;
    }
}
