package gridwalk.bench;

import gridwalk.bench.WholeRun.Timing;
import gridwalk.knight.Ending;
import gridwalk.knight.WalkSummary;
import gridwalk.knight.Walker;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * The knight with five visits a square, against the time a move of one-visit walks. The one-visit knight is trapped too
 * soon to time, so those are the walks of {@link LeapersContest}, with no paths kept.
 */
public class VisitsContest implements Contest {
    private static final int HEAP = 64;

    /** OEIS A306421. */
    private static final WalkSummary PUBLISHED = new WalkSummary(258_063_291, 48_176_535, Ending.TRAPPED);

    @Override
    public String name() {
        return "visits";
    }

    @Override
    public List<Result> run() throws Exception {
        Timing five = WholeRun.of(FiveVisits.class).withHeap(HEAP).time();
        Contest.requireSame("the walk with five visits", five.answer(), PUBLISHED.toString());
        return List.of(
                Result.noSlower(
                        "knight with 5 visits, time a move",
                        five.seconds() / (PUBLISHED.length() - 1),
                        Jmh.seconds(VisitsContest.class, "oneVisit") / oneVisit(),
                        2),
                Result.ranWithin("knight with 5 visits, memory", HEAP));
    }

    /** Takes the one-visit walks, and returns how many moves they make. */
    @Benchmark
    public int oneVisit() {
        return IntStream.rangeClosed(2, LeapersContest.LAST_N)
                .map(n -> Walker.knight().withLeaper(1, n).summary().length() - 1)
                .sum();
    }

    static final class FiveVisits implements Supplier<Object> {
        @Override
        public Object get() {
            return Walker.knight().withVisits(5).withLimit(1_000_000_000).summary();
        }
    }
}
