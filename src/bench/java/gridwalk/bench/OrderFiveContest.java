package gridwalk.bench;

import gridwalk.bench.WholeRun.Timing;
import gridwalk.magic.Census;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * The count of order 5, once, in a new JVM with a small heap. Plain backtracking would take many minutes, so the answer
 * is checked against the published one and the time stands alone.
 */
final class OrderFiveContest implements Contest {
    private static final int HEAP = 64;

    /** OEIS A006052. */
    private static final long PUBLISHED = 275_305_224;

    @Override
    public String name() {
        return "order5";
    }

    @Override
    public List<Result> run() throws Exception {
        Timing ours = WholeRun.of(Count.class).withHeap(HEAP).withRuns(1).time();
        Contest.requireSame("the count of order 5", ours.answer(), Long.toString(PUBLISHED));
        String time = String.format(Locale.ROOT, "%.2f s", ours.seconds());
        return List.of(
                new Result("count of order 5, every core", time, "", "", "exact", true),
                Result.ranWithin("count of order 5, memory", HEAP));
    }

    static final class Count implements Supplier<Object> {
        @Override
        public Object get() {
            return Census.countUpToSymmetry(5);
        }
    }
}
