package gridwalk.classroom.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.HandoutMaker;
import gridwalk.classroom.shared.Refusal;
import gridwalk.exercise.internal.Cause;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Calls nbgrader through src/main/python/worker.py. Concurrent callers each get a worker process of their own. */
public final class Nbgrader implements HandoutMaker, CellRunner, AutoCloseable {
    private static final Gson GSON = new Gson();

    /**
     * A kernel lives for seconds, too short for the optimising JIT compiler to repay its cost on most code. A check's
     * hottest loops still need it, or the clock would run out before their budget of steps.
     */
    private static final String OPTIMISE_LATE =
            "-XX:Tier4InvocationThreshold=2000000 -XX:Tier4MinInvocationThreshold=2000000"
                    + " -XX:Tier4CompileThreshold=4000000 -XX:Tier4BackEdgeThreshold=4000000";

    private final Path project;
    private final int secondsPerCell;
    private final Path scratch;
    private final Queue<Process> idle = new ConcurrentLinkedQueue<>();
    private final List<Process> started = new ArrayList<>();
    private boolean closed;

    public Nbgrader(Path project, int secondsPerCell) throws IOException {
        this.project = project;
        this.secondsPerCell = secondsPerCell;
        this.scratch = Files.createTempDirectory("gridwalk-grading");
    }

    @Override
    public Notebook release(Notebook master) throws IOException, Refusal {
        JsonObject request = new JsonObject();
        request.addProperty("master", master.toJson());
        return Notebook.parse(ask(request).get("release").getAsString());
    }

    /** Runs the cells in a fresh kernel, in an empty folder. */
    @Override
    public List<Outcome> run(List<CodeCell> cells, Asked asked) throws IOException, Refusal {
        JsonObject request = new JsonObject();
        request.addProperty("lib", project.resolve("lib").toString());
        request.addProperty("seconds", secondsPerCell);
        request.add("cells", GSON.toJsonTree(cells));
        request.add("asked", GSON.toJsonTree(asked));
        JsonArray replies = ask(request).getAsJsonArray("outcomes");
        List<Outcome> outcomes = new ArrayList<>();
        for (int index = 0; index < cells.size(); index++) {
            JsonObject reply = replies.get(index).getAsJsonObject();
            outcomes.add(new Outcome(
                    cells.get(index),
                    reply.get("points").getAsDouble(),
                    reply.get("error").getAsString(),
                    reply.get("text").getAsString(),
                    reply.get("html").getAsString(),
                    Outcome.Value.valueOf(reply.get("value").getAsString()),
                    Cause.valueOf(reply.get("cause").getAsString()),
                    reply.get("advice").getAsString()));
        }
        return outcomes;
    }

    /** A worker may have died while idle, or for no fault of this request, so a new one gets a second try. */
    private JsonObject ask(JsonObject request) throws IOException, Refusal {
        Process spare = idle.poll();
        Optional<String> line = exchange(spare == null ? start() : spare, request);
        if (line.isEmpty()) {
            line = exchange(start(), request);
        }
        if (line.isEmpty()) {
            requireOpen();
            throw new Refusal("nbgrader's process ended");
        }
        JsonObject reply = GSON.fromJson(line.get(), JsonObject.class);
        if (reply.has("fault")) {
            requireOpen();
            throw new Refusal(reply.get("fault").getAsString());
        }
        return reply;
    }

    /** Returns the worker's reply, or nothing if it has died. */
    private Optional<String> exchange(Process worker, JsonObject request) {
        try {
            BufferedWriter requests = worker.outputWriter(UTF_8);
            requests.write(request + "\n");
            requests.flush();
            Optional<String> reply =
                    Optional.ofNullable(worker.inputReader(UTF_8).readLine());
            reply.ifPresent(unused -> idle.add(worker));
            return reply;
        } catch (IOException brokenPipe) {
            return Optional.empty();
        }
    }

    private synchronized Process start() throws IOException {
        requireOpen();
        ProcessBuilder builder = new ProcessBuilder(
                        "python",
                        "-B",
                        project.resolve("src/main/python/worker.py").toString())
                .redirectError(Redirect.INHERIT);
        builder.environment().put("TMPDIR", scratch.toString());
        builder.environment().put("JAVA_TOOL_OPTIONS", OPTIMISE_LATE);
        Process worker = builder.start();
        started.add(worker);
        return worker;
    }

    /** Keeps an interrupt from being blamed on the submission that was running. */
    private synchronized void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("interrupted; run the same command again");
        }
    }

    /** Ends every worker and kernel, busy or not, and removes their files. */
    @Override
    public synchronized void close() {
        closed = true;
        for (Process worker : started) {
            List<ProcessHandle> kernels = worker.descendants().toList();
            worker.destroyForcibly();
            kernels.forEach(ProcessHandle::destroyForcibly);
        }
        // A kernel whose worker has died is nobody's descendant, but its connection file is in our scratch folder.
        ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").contains(scratch + File.separator + "tmp"))
                .forEach(ProcessHandle::destroyForcibly);
        try {
            // macOS has no secure way to delete a tree, and this folder is ours alone.
            MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException alreadyGone) {
            // Closed twice: once by its owner, and once as Java exits.
        }
    }
}
