package gridwalk.system.launcher;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import gridwalk.Notebooks;
import gridwalk.system.Command;
import gridwalk.system.Lab;
import gridwalk.system.Project;
import gridwalk.system.WebBrowser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A week on a class server: the real JupyterHub on loopback, and two accounts that last as long as the test. */
@Tag("browser")
@Tag("accounts")
class HubIT {
    private static final String LESSON = "notebooks/01-square-construction.ipynb";
    private static final String HOMEWORK = "notebooks/week-5.ipynb";

    /** Counts the sockets of a kernel that complete a handshake. Its connection file is on standard input. */
    private static final String KNOCK = """
            import json, sys, zmq
            from zmq.utils.monitor import recv_monitor_message
            kernel, let_in = json.load(sys.stdin), 0
            kinds = dict(iopub=zmq.SUB, shell=zmq.DEALER, control=zmq.DEALER, stdin=zmq.DEALER, hb=zmq.REQ)
            for channel, kind in kinds.items():
                with zmq.Context.instance().socket(kind) as socket:
                    if sys.argv[1:]:
                        socket.curve_publickey, socket.curve_secretkey = zmq.curve_keypair()
                        socket.curve_serverkey = kernel["curve_publickey"].encode()
                    events = socket.get_monitor_socket(zmq.EVENT_HANDSHAKE_SUCCEEDED | zmq.EVENT_DISCONNECTED)
                    events.rcvtimeo = 60_000
                    socket.connect(f"tcp://127.0.0.1:{kernel[channel + '_port']}")
                    let_in += recv_monitor_message(events)["event"] == zmq.EVENT_HANDSHAKE_SUCCEEDED
                    socket.disable_monitor()
                    events.close()
            print(let_in, "of", len(kinds))
            """;

    private final String password = UUID.randomUUID().toString();
    private final String first = "gw-first-" + ProcessHandle.current().pid();
    private final String second = "gw-second-" + ProcessHandle.current().pid();

    @TempDir
    private Path scratch;

    private Project project;
    private boolean hasAddedGroup;
    private String origin;

    @BeforeEach
    void addAccounts() throws Exception {
        Files.setPosixFilePermissions(scratch, PosixFilePermissions.fromString("rwxr-xr-x"));
        project = Project.copyTo(scratch.resolve("shared"), "docs", "src/homework");
        shell("chmod -R a+rX shared").succeeded();
        hasAddedGroup = shell("groupadd gridwalk").status() == 0;
        for (String name : List.of(first, second)) {
            shell("useradd --create-home --home-dir $PWD/%s --groups gridwalk %1$s && echo %1$s:%s | chpasswd"
                            .formatted(name, password))
                    .succeeded();
        }
    }

    @AfterEach
    void removeAccounts() throws Exception {
        shell("userdel --force " + first + "; userdel --force " + second
                + (hasAddedGroup ? "; groupdel gridwalk" : ""));
    }

    @Test
    void twoStudentsWorkTakeAnUpdateAndAreCollected() throws Exception {
        replace(project.resolve(LESSON), "\"# 1.", "\"# Monday 1.");
        Notebooks.write(project.resolve(HOMEWORK), "\"the qeustion\"", "\"answer here\"");
        shell("chmod a+r shared/" + HOMEWORK + " && install -m 600 /dev/null shared/notebooks/closed.txt")
                .succeeded();
        int port = Lab.freePort();
        origin = "http://127.0.0.1:" + port;
        Command server = launcher(
                "server",
                "--port=" + port,
                "--JupyterHub.hub_port=" + Lab.freePort(),
                "--ConfigurableHTTPProxy.api_url=http://127.0.0.1:" + Lab.freePort());
        try (Command.Running hub = server.startAsJob();
                Page page = WebBrowser.chromium().newPage()) {
            hub.awaitMessage("JupyterHub is now running");

            logIn(page, first);
            hub.awaitMessage("NOTE TO THE TEACHER.*closed.txt was not handed out");
            theEditedLessonPlaysAndRuns(page, first);
            theRoomIsJoinedWithNoCode(page);
            replace(own(first, HOMEWORK), "answer here", "forty-two");

            replace(project.resolve(HOMEWORK), "qeustion", "question");
            asStudent(first, "update");
            String merged = Files.readString(own(first, HOMEWORK));
            assertTrue(merged.contains("forty-two") && merged.contains("the question"), merged);

            logIn(page, second);
            assertEquals(
                    403,
                    page.request()
                            .get(origin + "/user/" + first + "/api/contents")
                            .status());
            shell("runuser -u " + second + " ls " + first + "/gridwalk").exited(2);
            shell("runuser -u " + second + " cat shared/src/homework/template/master.ipynb")
                    .exited(1);
            onlyItsOwnerIsLetIntoAKernel();
            String served = Files.readString(own(second, LESSON));
            replace(own(second, LESSON), "Monday", "wrecked");
            asStudent(second, "fresh 01");
            assertEquals(served, Files.readString(own(second, LESSON)));
            hub.interrupt();
        }
        launcher("internal", "exec-adding", "src/launcher/hub/environment.yml", "true")
                .run()
                .succeeded();
        assertEquals("", shell("ls environments | grep launcher").out(), "the first Python has served");

        shell("ln -sf " + own(first, HOMEWORK) + " " + own(second, HOMEWORK)).succeeded();
        String report = launcher("collect", "week-5", "in").run().succeeded().err();
        assertTrue(Files.readString(project.resolve("in/" + first + "/week-5.ipynb"))
                .contains("forty-two"));
        assertTrue(report.contains(second + " has no week-5.ipynb that can be read"), report);
        assertFalse(Files.exists(project.resolve("in/" + second)));
    }

    private void logIn(Page page, String name) {
        page.navigate(origin + "/hub/logout");
        page.locator("#username_input").fill(name);
        page.locator("#password_input").fill(password);
        page.locator("#login_submit").click();
        page.locator(".jp-Notebook").waitFor();
    }

    private void theEditedLessonPlaysAndRuns(Page page, String name) {
        page.navigate(origin + "/user/" + name + "/lab/workspaces/own/tree/" + LESSON.replace("notebooks/", ""));
        assertThat(page.locator(".jp-Notebook h1")).containsText("Monday");
        page.locator(".gw-live").first().waitFor();
        page.getByText("Java | Idle").waitFor();
        page.locator(".jp-CodeCell .cm-content").first().click();
        page.keyboard().press("End");
        page.keyboard().insertText("\nSystem.getProperty(\"user.name\") + Magic.constant(3)");
        page.keyboard().press("Shift+Enter");
        assertThat(page.locator(".jp-CodeCell").first()).containsText(name + "15");
    }

    private void theRoomIsJoinedWithNoCode(Page page) throws Exception {
        // Only the teacher runs the room, so it needs no environment that students can read.
        try (Command.Running room =
                project.launcher("room", "--no-browser", "--port=0").startAsJob()) {
            room.awaitMessage("the hour is saved");
            page.locator(".jp-CodeCell .cm-content").first().click();
            page.keyboard().press("Control+a");
            page.keyboard().insertText("Room.join(\"First\")");
            page.keyboard().press("Shift+Enter");
            assertThat(page.locator(".jp-CodeCell").first()).containsText("You are in the room as First.");
            shell("runuser -u " + first + " ls shared/.gridwalk/rooms").exited(2);
            room.interrupt();
        }
    }

    private void onlyItsOwnerIsLetIntoAKernel() throws Exception {
        Files.writeString(scratch.resolve("knock.py"), KNOCK);
        String knock = "cat $(ls %s/kernel-*.json | head -1) | runuser -u %s -- $(ls %s | head -1) -I knock.py %s";
        Path runtime = own(first, ".gridwalk/jupyter/data/runtime");
        String python = "$PWD/environments/env-*/bin/python";
        Command.Result owner = shell(knock.formatted(runtime, first, python, "with-key"));
        Command.Result other = shell(knock.formatted(runtime, second, python, ""));
        assertEquals("5 of 5", owner.succeeded().out().strip());
        assertEquals("0 of 5", other.succeeded().out().strip());
        shell("runuser -u " + second + " ls " + runtime).exited(2);
    }

    /** Students must be able to read the environments, so the tests' own will not do. */
    private Command launcher(String... arguments) {
        return project.quickLauncher(arguments).with("GRIDWALK_CACHE", scratch.resolve("environments"));
    }

    private void asStudent(String name, String arguments) throws Exception {
        shell("runuser -u %s -- env GRIDWALK_CACHE=$PWD/environments %1$s/gridwalk/run %s".formatted(name, arguments))
                .succeeded();
    }

    private Path own(String name, String file) {
        return scratch.resolve(name).resolve("gridwalk").resolve(file);
    }

    private Command.Result shell(String script) throws Exception {
        return Command.in(scratch, "bash", "-c", script).run();
    }

    private static void replace(Path file, String before, String after) throws Exception {
        String text = Files.readString(file);
        assertTrue(text.contains(before), before);
        Files.writeString(file, text.replace(before, after));
    }
}
