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
    private static final int WARM_UPS = 3;
    private static final int ITERATIONS = 5;
    private static final double NANOS_PER_SECOND = 1e9;

    private Jmh() {}

    /** Returns the seconds that one call of a {@code @Benchmark} method takes, in the median iteration. */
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
        return times.getPercentile(50) / NANOS_PER_SECOND;
    }
}
