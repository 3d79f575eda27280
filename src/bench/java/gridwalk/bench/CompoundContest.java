package gridwalk.bench;

import gridwalk.bench.WholeRun.Timing;
import gridwalk.knight.Ending;
import gridwalk.knight.Leaper;
import gridwalk.knight.WalkSummary;
import gridwalk.knight.Walker;
import java.util.List;
import java.util.function.Supplier;

/** The knight that can also jump two squares straight, against the time a move that {@link VisitsContest} uses. */
final class CompoundContest implements Contest {
    private static final int HEAP = 128;

    /** OEIS A398965. */
    private static final WalkSummary PUBLISHED = new WalkSummary(253_925_076, 259_115_490, Ending.TRAPPED);

    @Override
    public String name() {
        return "compound";
    }

    @Override
    public List<Result> run() throws Exception {
        Timing ours = WholeRun.of(Walk.class).withHeap(HEAP).time();
        Contest.requireSame("the walk of (0, 2) with (1, 2)", ours.answer(), PUBLISHED.toString());
        return List.of(
                Result.noSlower(
                        "(0, 2) with (1, 2), time a move",
                        ours.seconds() / (PUBLISHED.length() - 1),
                        Jmh.seconds(VisitsContest.class, "oneVisit") / new VisitsContest().oneVisit(),
                        2),
                Result.ranWithin("(0, 2) with (1, 2), memory", HEAP));
    }

    static final class Walk implements Supplier<Object> {
        @Override
        public Object get() {
            return Walker.knight()
                    .withLeapers(new Leaper(0, 2), new Leaper(1, 2))
                    .withLimit(1_000_000_000)
                    .summary();
        }
    }
}
