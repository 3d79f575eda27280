package gridwalk.bench;

import gridwalk.knight.Leaper;
import gridwalk.knight.Point;
import gridwalk.knight.Walk;
import gridwalk.knight.Walker;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;

/** The (1, n) leapers for n from 2 to 30, on one thread and with their paths kept. */
public class LeapersContest implements Contest {
    static final int LAST_N = 30;

    @Override
    public String name() {
        return "leapers";
    }

    @Override
    public List<Result> run() throws Exception {
        List<Walk> ours = gridwalk();
        List<long[]> baseline = hashSet();
        for (int i = 0; i < ours.size(); i++) {
            if (!Arrays.equals(ours.get(i).sequence(), baseline.get(i))) {
                throw new IllegalStateException("the baseline takes another path than " + ours.get(i));
            }
        }
        return List.of(
                Jmh.race("(1, n) leapers, n = 2..30, paths kept", LeapersContest.class, "gridwalk", "hashSet", 12));
    }

    /** Walks with Gridwalk. */
    @Benchmark
    public List<Walk> gridwalk() {
        return IntStream.rangeClosed(2, LAST_N)
                .mapToObj(n -> Walker.knight().withLeaper(1, n).walk())
                .toList();
    }

    /** Walks with the baseline. */
    @Benchmark
    public List<long[]> hashSet() {
        return IntStream.rangeClosed(2, LAST_N).mapToObj(LeapersContest::pathOf).toList();
    }

    private static long[] pathOf(int n) {
        LongStream.Builder path = LongStream.builder();
        new HashSetWalker(new Leaper(1, n)).walk(new Point(0, 0), Integer.MAX_VALUE, path);
        return path.build().toArray();
    }
}
