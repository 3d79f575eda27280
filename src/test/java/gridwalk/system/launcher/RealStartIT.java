package gridwalk.system.launcher;

import static gridwalk.Fixtures.filesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.Lesson;
import gridwalk.Notebooks;
import gridwalk.system.CellResult;
import gridwalk.system.Command;
import gridwalk.system.Lab;
import gridwalk.system.MockMachine;
import gridwalk.system.Project;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * One real start, from no jar to JupyterLab, on an awkward machine: spaces and accents in the folder's name, an ASCII
 * locale, another java first on PATH, and a student's Python file named like a library.
 */
class RealStartIT {
    @TempDir
    static Path scratch;

    private static Project project;
    private static Lab lab;
    private static int port;

    @BeforeAll
    static void start() throws Exception {
        project = Project.copyTo(scratch.resolve("Zoë's cours d'été"));
        Files.delete(project.resolve("lib/gridwalk.jar"));
        Files.writeString(project.resolve("random.py"), "raise SystemExit('the wrong random')");
        Files.createDirectory(scratch.resolve("home"));
        MockMachine.script(scratch.resolve("decoy/bin/java"), "echo 'the wrong java' >&2; exit 1");
        port = Lab.freePort();
        lab = Lab.start(launcher("--no-browser", "--port=" + port));
    }

    @AfterAll
    static void stop() throws Exception {
        if (lab != null) {
            lab.close();
        }
    }

    private static Command launcher(String... arguments) {
        return project.launcher(arguments)
                .without("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "LC_ALL", "LC_CTYPE")
                .with("LANG", "C")
                .with("HOME", scratch.resolve("home"))
                .with("JAVA_HOME", scratch.resolve("decoy"))
                .with("PATH", scratch.resolve("decoy/bin") + ":" + Project.usersPath());
    }

    @Test
    void listensOnLoopbackAtTheGivenPort() throws Exception {
        assertEquals(port, lab.port());
        String servers = launcher("exec", "jupyter", "server", "list", "--json")
                .run()
                .succeeded()
                .out();
        assertTrue(servers.contains("\"hostname\": \"127.0.0.1\""), servers);
    }

    @Test
    void opensOnTheFirstLesson() throws Exception {
        String target = get(lab.url("/")).headers().firstValue("Location").orElseThrow();
        assertTrue(target.startsWith("/lab/tree/00-start-here.ipynb"), target);
        assertEquals(200, get(lab.url("/api/contents/00-start-here.ipynb")).statusCode());
    }

    @Test
    void refusesAVisitorWithoutTheToken() throws Exception {
        assertEquals(403, get(lab.origin() + "/api/contents").statusCode());
        assertEquals(200, get(lab.url("/api/contents")).statusCode());
    }

    @Test
    void leavesTheLessonsAndTheHomeFolderAlone() throws Exception {
        for (Path file : filesIn(project.resolve("notebooks"))) {
            Path original = Lesson.SHIPPED.resolve(project.resolve("notebooks").relativize(file));
            assertEquals(-1, Files.mismatch(file, original), file.toString());
        }
        assertEquals(List.of(), filesIn(scratch.resolve("home")));
    }

    @Test
    void theKernelRunsOnTheEnvironmentsJava() throws Exception {
        Path file = Files.createDirectory(project.resolve("mine")).resolve("java.ipynb");
        Notebooks.write(file, Notebooks.SET_UP, "System.getProperty(\"java.home\")", "\"é\" + Magic.constant(3)");
        launcher("exec", "jupyter", "execute", "--inplace", file.toString())
                .run()
                .succeeded();
        List<CellResult> result = CellResult.assertClean(CellResult.allIn(Notebooks.read(file)));
        assertTrue(
                Path.of(result.get(1).text()).startsWith(Project.environment().toRealPath()));
        assertEquals("é15", result.get(2).text());
    }

    @Test
    void theJarIsBuiltOnceAndRunsByItself() throws Exception {
        Command.Result result = launcher("exec java -cp lib/gridwalk.jar Hmwk6 2 1 4 3 6 5 8 7 9".split(" "))
                .run();
        assertTrue(result.succeeded().out().contains("2 7 6\n9 5 1\n4 3 8\n"), result.out());
        assertEquals("", result.err());
    }

    @Test
    void aKernelEndsWithItsParent() throws Exception {
        String abandon = "import os, jupyter_client.manager as m;"
                + " print(m.start_new_kernel(300, 'java', stdout=-3, stderr=-3)[0].provisioner.pid, flush=True); os._exit(0)";
        long pid = Long.parseLong(launcher("exec", "python", "-P", "-c", abandon)
                .run()
                .succeeded()
                .out()
                .strip());
        ProcessHandle kernel = ProcessHandle.of(pid).orElse(null);
        try {
            // An orphan may stay in the table of processes, but without its command.
            assertTimeoutPreemptively(Duration.ofMinutes(5), () -> {
                while (kernel != null && kernel.info().command().isPresent()) {
                    Thread.sleep(100);
                }
            });
        } finally {
            Optional.ofNullable(kernel).ifPresent(ProcessHandle::destroyForcibly);
        }
    }

    @Test
    void doctorFindsAllReady() throws Exception {
        String report = launcher("doctor").run().succeeded().out();
        assertTrue(report.contains("Ready: ./run works without the network."), report);
        assertFalse(report.contains("MISSING"), report);
    }

    private static HttpResponse<Void> get(String url) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                .version(HttpClient.Version.HTTP_1_1)
                .build();
        return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.discarding());
    }
}
