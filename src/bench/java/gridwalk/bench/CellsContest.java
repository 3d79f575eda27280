package gridwalk.bench;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A student's cells in the launcher's kernel, where Interrupt can stop them, against the same in the stock kernel. */
final class CellsContest implements Contest {
    private static final Pattern TIMING = Pattern.compile("timed (-?\\d+) in (\\d+)");

    /** Takes the thread's own time, which other programs disturb least, and the best of five runs. */
    private static final String TIMER = """
            void time(java.util.function.LongSupplier work) {
                var clock = java.lang.management.ManagementFactory.getThreadMXBean();
                long best = Long.MAX_VALUE, answer = 0;
                for (int run = 0; run < 5; run++) {
                    long start = clock.getCurrentThreadCpuTime();
                    answer = work.getAsLong();
                    best = Math.min(best, clock.getCurrentThreadCpuTime() - start);
                }
                System.out.println("timed " + answer + " in " + best);
            }""";

    private record Work(String name, String cell) {}

    private static final List<Work> WORKS = List.of(
            new Work("array sums", """
                    long sums(int[] items) {
                        long sum = 0;
                        for (int round = 0; round < 30_000; round++) for (int item : items) sum += item;
                        return sum;
                    }
                    time(() -> sums(java.util.stream.IntStream.range(0, 10_000).toArray()));"""),
            new Work("recursion", """
                    long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
                    time(() -> fib(38));"""),
            new Work("11! permutations", """
                    void swap(int[] a, int i, int j) { int kept = a[i]; a[i] = a[j]; a[j] = kept; }
                    boolean advance(int[] a) {
                        int pivot = a.length - 2, partner = a.length - 1;
                        while (pivot >= 0 && a[pivot] > a[pivot + 1]) pivot--;
                        if (pivot < 0) return false;
                        while (a[partner] < a[pivot]) partner--;
                        swap(a, pivot, partner);
                        for (int i = pivot + 1, j = a.length - 1; i < j; i++, j--) swap(a, i, j);
                        return true;
                    }
                    time(() -> {
                        int[] items = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
                        long count = 1;
                        while (advance(items)) count++;
                        return count;
                    });"""),
            new Work("a set and a stream", """
                    time(() -> {
                        Set<Integer> seen = new HashSet<>();
                        return java.util.stream.IntStream.range(0, 10_000_000).filter(i -> seen.add(i % 127)).count();
                    });"""));

    private record Timing(String answer, double seconds) {}

    @Override
    public String name() {
        return "cells";
    }

    @Override
    public List<Result> run() throws Exception {
        List<Timing> ours = timeCells("%load ../../lib/setup.jsh", false);
        List<Timing> stock = timeCells("", true);
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < WORKS.size(); i++) {
            String work = "in a cell: " + WORKS.get(i).name();
            Contest.requireSame(work, ours.get(i).answer(), stock.get(i).answer());
            results.add(
                    Result.noSlower(work, ours.get(i).seconds(), stock.get(i).seconds(), 1.5));
        }
        return results;
    }

    private static List<Timing> timeCells(String setUp, boolean isStock) throws IOException, InterruptedException {
        Path file = Files.createDirectories(ROOT.resolve("target/bench"))
                .resolve("cells.ipynb")
                .toAbsolutePath();
        Files.writeString(
                file,
                notebookOf(Stream.concat(Stream.of(setUp, TIMER), WORKS.stream().map(Work::cell))));
        ProcessBuilder command = new ProcessBuilder("jupyter", "execute", "--inplace", file.toString())
                .directory(file.getParent().toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        command.environment().put("JUPYTER_PREFER_ENV_PATH", isStock ? "1" : "0");
        command.start().waitFor();
        Matcher timings = TIMING.matcher(Files.readString(file));
        List<Timing> found = timings.results()
                .map(timing -> new Timing(timing.group(1), Long.parseLong(timing.group(2)) / 1e9))
                .toList();
        if (found.size() != WORKS.size()) {
            throw new IllegalStateException("not every cell was timed; see " + file);
        }
        return found;
    }

    static String notebookOf(Stream<String> sources) {
        Map<String, Object> kernel = Map.of("kernelspec", Map.of("name", "java", "display_name", "Java"));
        List<Map<String, Object>> cells = sources.map(source -> Map.<String, Object>of(
                        "cell_type",
                        "code",
                        "metadata",
                        Map.of(),
                        "execution_count",
                        0,
                        "outputs",
                        List.of(),
                        "source",
                        source))
                .toList();
        return new Gson().toJson(Map.of("nbformat", 4, "nbformat_minor", 4, "metadata", kernel, "cells", cells));
    }
}
