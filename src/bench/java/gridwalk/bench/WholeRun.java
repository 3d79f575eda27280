package gridwalk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Times long work from start to end, in a JVM of its own.
 *
 * @param work a class with one constructor; what it supplies is its answer, on one line
 * @param arguments the strings that its constructor takes
 * @param heap the JVM's {@code -Xmx}, in megabytes
 * @param runs how often the work is done in that JVM; the fastest counts, since other load only ever adds time
 */
record WholeRun(Class<? extends Supplier<?>> work, List<String> arguments, int heap, int runs) {
    /** What the work answered, and how long it took. */
    record Timing(String answer, double seconds) {}

    /** The collector that the notebooks' kernel runs with. */
    static final String COLLECTOR = "-XX:+UseSerialGC";

    static final int DEFAULT_HEAP = 1024;

    /** The JVM rounds its heap up to a multiple of this many megabytes, and does not start with just one. */
    private static final int HEAP_STEP = 2;

    static WholeRun of(Class<? extends Supplier<?>> work, Object... arguments) {
        return new WholeRun(work, Stream.of(arguments).map(Object::toString).toList(), DEFAULT_HEAP, 3);
    }

    WholeRun withHeap(int megabytes) {
        return new WholeRun(work, arguments, megabytes, runs);
    }

    WholeRun withRuns(int count) {
        return new WholeRun(work, arguments, heap, count);
    }

    /** Does the work, and throws if it fails, as it does when the heap is too small. */
    Timing time() throws IOException, InterruptedException {
        Process jvm = jvm().redirectError(Redirect.INHERIT).start();
        List<String> lines =
                new String(jvm.getInputStream().readAllBytes(), UTF_8).lines().toList();
        if (jvm.waitFor() != 0) {
            throw new IllegalStateException(work.getSimpleName() + " failed under -Xmx" + heap + "m");
        }
        double[] seconds =
                lines.stream().skip(1).mapToDouble(Double::parseDouble).sorted().toArray();
        System.out.printf("  %s: %.4f s to %.4f s%n", work.getSimpleName(), seconds[0], seconds[runs - 1]);
        return new Timing(lines.get(0), seconds[0]);
    }

    /** Returns the smallest heap in which the work finishes, in megabytes, by bisection. */
    int smallestHeap() throws IOException, InterruptedException {
        int tooSmall = 1;
        int enough = heap / HEAP_STEP;
        while (enough - tooSmall > 1) {
            int middle = Math.max(tooSmall + 1, (int) Math.sqrt((double) tooSmall * enough));
            if (withHeap(middle * HEAP_STEP).withRuns(1).finishes()) {
                enough = middle;
            } else {
                tooSmall = middle;
            }
        }
        return enough * HEAP_STEP;
    }

    private boolean finishes() throws IOException, InterruptedException {
        return jvm().redirectOutput(Redirect.DISCARD)
                        .redirectError(Redirect.DISCARD)
                        .start()
                        .waitFor()
                == 0;
    }

    private ProcessBuilder jvm() {
        ProcessBuilder jvm = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                COLLECTOR,
                "-Djava.awt.headless=true",
                "-Xmx" + heap + "m",
                "-cp",
                System.getProperty("java.class.path"),
                WholeRun.class.getName(),
                work.getName(),
                Integer.toString(runs));
        jvm.command().addAll(arguments);
        return jvm;
    }

    /** The other JVM's side: does the work of the class {@code args[0]}, and prints its answer and then each time. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Object[] arguments = Arrays.copyOfRange(args, 2, args.length);
        Supplier<?> work = (Supplier<?>)
                Class.forName(args[0]).getDeclaredConstructors()[0].newInstance(arguments);
        double[] seconds = new double[Integer.parseInt(args[1])];
        Object answer = "";
        for (int run = 0; run < seconds.length; run++) {
            long began = System.nanoTime();
            answer = work.get();
            seconds[run] = (System.nanoTime() - began) / 1e9;
        }
        System.out.println(answer);
        Arrays.stream(seconds).forEach(System.out::println);
    }
}
