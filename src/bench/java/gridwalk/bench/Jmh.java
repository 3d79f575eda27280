package gridwalk.bench;

import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times short work with JMH, with the same settings for every side of every contest. */
final class Jmh {
    private static final int ROUNDS = 3;
    private static final int WARM_UPS = 2;
    private static final int ITERATIONS = 4;
    private static final double NANOS_PER_SECOND = 1e9;

    private Jmh() {}

    /** Times two methods by turns, so that a slow spell of the machine cannot fall on one alone. */
    static Result race(String work, Class<?> owner, String ours, String baseline, double target)
            throws RunnerException {
        double ourBest = Double.MAX_VALUE;
        double baselineBest = Double.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            ourBest = Math.min(ourBest, seconds(owner, ours));
            baselineBest = Math.min(baselineBest, seconds(owner, baseline));
        }
        return Result.faster(work, ourBest, baselineBest, target);
    }

    /** Returns the seconds that one call of a {@code @Benchmark} method takes, in the fastest iteration. */
    static double seconds(Class<?> owner, String method) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(Pattern.quote(owner.getName() + "." + method) + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(WARM_UPS)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(ITERATIONS)
                .measurementTime(TimeValue.seconds(1))
                .forks(1)
                .jvmArgsAppend(WholeRun.COLLECTOR, "-Xmx" + WholeRun.DEFAULT_HEAP + "m")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        RunResult run = new Runner(options).runSingle();
        var times = run.getPrimaryResult().getStatistics();
        System.out.printf(
                "  %s: %.4f s to %.4f s%n",
                method, times.getMin() / NANOS_PER_SECOND, times.getMax() / NANOS_PER_SECOND);
        return times.getMin() / NANOS_PER_SECOND;
    }
}
