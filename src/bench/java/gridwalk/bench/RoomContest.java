package gridwalk.bench;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import gridwalk.internal.room.JoinCode;
import gridwalk.notebook.internal.room.RoomClient;
import gridwalk.notebook.internal.room.Seat;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * A lecture hall works in a real {@code ./run room}, with the teacher's page open in Chromium. Each simulated student has
 * a TLS connection of their own, and asks for news as often as a kernel does. It reads Linux's figure for memory.
 */
final class RoomContest implements Contest {
    private static final int STUDENTS = 300;
    private static final int EXERCISES = 5;
    private static final int MILLIS_BETWEEN_ROUNDS = 2000;

    /** Notes when each square of the table is first painted with each verdict. */
    private static final String WATCH = """
            () => {
              window.seen = {};
              new MutationObserver((changes) => requestAnimationFrame(() => setTimeout(() => {
                const titles = [...document.querySelectorAll("thead th")].map((title) => title.firstChild.data);
                for (const row of changes.flatMap((change) => [...change.addedNodes]))
                  for (const cell of row.querySelectorAll("td.WRONG, td.RIGHT"))
                    seen[[row.querySelector(".name").textContent, titles[cell.cellIndex], cell.className]] ??= Date.now();
              }))).observe(document.querySelector("tbody"), { childList: true });
            }""";

    private final Map<String, Long> sent = new ConcurrentHashMap<>();

    @Override
    public String name() {
        return "room";
    }

    @Override
    public List<Result> run() throws Exception {
        String browser = Objects.requireNonNullElse(System.getenv("GRIDWALK_BROWSER"), "");
        if (!System.getProperty("os.name").equals("Linux") || browser.isEmpty()) {
            System.out.println("Skipped: it needs Linux and Chromium");
            return List.of();
        }
        Process room = new ProcessBuilder(ROOT.resolve("run").toString(), "room", "--port=0", "--new", "--no-browser")
                .redirectErrorStream(true)
                .start();
        BufferedReader said = room.inputReader();
        try (Playwright playwright = Playwright.create()) {
            JoinCode code = JoinCode.parse(after("Join code: ", said));
            Page page = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions().setExecutablePath(Path.of(browser)))
                    .newPage();
            page.navigate(after("Your page: ", said));
            Path saved = Path.of(after("saved in ", said).replaceFirst("; press .*", ""));
            page.waitForFunction("() => document.querySelector('tbody')");
            page.evaluate(WATCH);
            workAll(code);
            List<Result> results = List.of(slowestOn(page), memoryOf(room));
            MoreFiles.deleteRecursively(saved, RecursiveDeleteOption.ALLOW_INSECURE);
            return results;
        } finally {
            room.destroy();
        }
    }

    private static String after(String label, BufferedReader lines) throws IOException {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.contains(label)) {
                return line.substring(line.indexOf(label) + label.length());
            }
        }
        throw new IllegalStateException("./run room ended without printing " + label);
    }

    private void workAll(JoinCode code) throws Exception {
        List<RoomClient> students = new ArrayList<>();
        for (int number = 0; number < STUDENTS; number++) {
            students.add(new RoomClient(new Seat(code, "Student " + number, "key " + number)));
            send(students.get(number), "join", Map.of());
        }
        ExecutorService threads = Executors.newFixedThreadPool(STUDENTS);
        try {
            List<Future<?>> running = new ArrayList<>();
            for (int number = 0; number < STUDENTS; number++) {
                int own = number;
                running.add(threads.submit(() -> work(students.get(own), own)));
            }
            for (Future<?> student : running) {
                student.get();
            }
        } finally {
            threads.shutdownNow();
        }
    }

    /** Gets each exercise wrong and then right, with a verdict in every round. */
    private int work(RoomClient student, int number) throws IOException, InterruptedException {
        Thread.sleep((long) number * MILLIS_BETWEEN_ROUNDS / STUDENTS);
        for (int round = 0; round < 2 * EXERCISES; round++) {
            String exercise = "myMethod" + round / 2;
            String status = round % 2 == 0 ? "WRONG" : "RIGHT";
            sent.put(String.join(",", student.seat().name(), exercise, status), System.currentTimeMillis());
            String call = exercise + "(" + number % 7 + ")";
            send(student, "verdict", Map.of("id", round, "exercise", exercise, "status", status, "call", call));
            send(student, "news", Map.of());
            Thread.sleep(MILLIS_BETWEEN_ROUNDS);
        }
        return number;
    }

    private static void send(RoomClient student, String kind, Map<String, ?> message) throws IOException {
        Contest.requireSame(
                "the status of a " + kind, student.send(kind, message).status(), 200);
    }

    private Result slowestOn(Page page) {
        Map<?, ?> seen = (Map<?, ?>) page.evaluate("() => seen");
        Contest.requireSame("the verdicts on the page", seen.size(), sent.size());
        long[] delays = sent.entrySet().stream()
                .mapToLong(each ->
                        ((Number) Objects.requireNonNull(seen.get(each.getKey()))).longValue() - each.getValue())
                .sorted()
                .toArray();
        System.out.println(delays.length + " verdicts; the median took " + delays[delays.length / 2] + " ms");
        return Result.noSlower(
                "slowest verdict of " + STUDENTS + " students, to the page", delays[delays.length - 1] / 1e3, 1, 1);
    }

    private static Result memoryOf(Process room) throws IOException {
        try (BufferedReader status = Files.newBufferedReader(Path.of("/proc/" + room.pid() + "/status"))) {
            int kilobytes = Integer.parseInt(after("VmHWM:", status).replaceAll("\\D", ""));
            return Result.noLarger("the room's peak resident memory", kilobytes >> 10, 256, 1);
        }
    }
}
