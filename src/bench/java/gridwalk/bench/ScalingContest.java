package gridwalk.bench;

import gridwalk.bench.WholeRun.Timing;
import gridwalk.knight.Ending;
import gridwalk.knight.Leaper;
import gridwalk.knight.Point;
import gridwalk.knight.WalkSummary;
import gridwalk.knight.Walker;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The (1, 1) leaper, which is never trapped, for 100 million squares against 10 million, with its path kept. */
final class ScalingContest implements Contest {
    private static final Walker RULES = Walker.knight().withLeaper(1, 1);
    private static final int SHORT = 10_000_000;
    private static final int LONG = 10 * SHORT;

    @Override
    public String name() {
        return "scaling";
    }

    @Override
    public List<Result> run() throws Exception {
        WholeRun shortWalk = WholeRun.of(KeptWalk.class, SHORT).withRuns(15);
        WholeRun longWalk = WholeRun.of(KeptWalk.class, LONG).withRuns(5);
        Timing shortTime = shortWalk.time();
        Timing longTime = longWalk.time();
        Contest.requireSame(
                "the short walk", shortTime.answer(), shortWalkByHashSet().toString());
        Contest.requireSame(
                "the long walk",
                longTime.answer(),
                RULES.withLimit(LONG).summary().toString());
        return List.of(
                Result.noSlower("a walk 10 times as long, time", longTime.seconds(), shortTime.seconds(), 12),
                Result.noLarger(
                        "a walk 10 times as long, smallest heap",
                        longWalk.smallestHeap(),
                        shortWalk.smallestHeap(),
                        10));
    }

    private static WalkSummary shortWalkByHashSet() {
        LongStream.Builder path = LongStream.builder();
        new HashSetWalker(new Leaper(1, 1)).walk(new Point(0, 0), SHORT, path);
        long[] numbers = path.build().toArray();
        return new WalkSummary(numbers.length, numbers[numbers.length - 1], Ending.LIMIT);
    }

    record KeptWalk(String squares) implements Supplier<Object> {
        @Override
        public Object get() {
            return RULES.withLimit(Integer.parseInt(squares)).walk().summary();
        }
    }
}
