package gridwalk.bench;

import java.util.List;
import java.util.stream.Stream;

/** A whole class runs the knight's lesson at once, with a class server's heap. It reads Linux's figures. */
final class ClassMemoryContest implements Contest {
    private static final int KERNELS = 30;
    private static final int MEGABYTES_EACH = 260;

    @Override
    public String name() {
        return "class-memory";
    }

    @Override
    public List<Result> run() throws Exception {
        if (!System.getProperty("os.name").equals("Linux")) {
            return List.of();
        }
        // Java lets the options in this variable overrule the kernel spec's.
        String peaks = Contest.output(
                ROOT,
                "env",
                "_JAVA_OPTIONS=-Xmx256m",
                "python",
                "src/bench/python/class_memory.py",
                "notebooks/03-trapped-knight.ipynb",
                String.valueOf(KERNELS));
        System.out.print("Peak MB of each kernel: " + peaks);
        int most = Stream.of(peaks.strip().split(" "))
                .mapToInt(Integer::parseInt)
                .max()
                .orElseThrow();
        return List.of(
                Result.noLarger("the largest of " + KERNELS + " kernels, against its room", most, MEGABYTES_EACH, 1));
    }
}
