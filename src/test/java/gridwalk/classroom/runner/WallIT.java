package gridwalk.classroom.runner;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.classroom.runner.Submissions.cell;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gridwalk.Notebooks;
import gridwalk.classroom.grading.Outcome;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.master.Needs;
import gridwalk.classroom.wall.Confinement;
import gridwalk.exercise.internal.Cause;
import gridwalk.internal.room.JoinCode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Harmless submissions reach for files and a port that the test has made. */
class WallIT {
    /** Each is a statement, in which OUTSIDE is the path of a file that is not the submission's. */
    private static final List<String> REFUSED = """
            new File(OUTSIDE).delete();
            new File(OUTSIDE).getParentFile().list();
            new File("own.txt").renameTo(new File(OUTSIDE));
            new File("..").list();
            new FileReader(OUTSIDE).read();
            new PrintWriter(OUTSIDE).close();
            new PrintStream(OUTSIDE) {}.close();
            new Formatter(OUTSIDE).close();
            new RandomAccessFile(OUTSIDE, "rw").setLength(0);
            new Scanner(new File(OUTSIDE)).next();
            new Scanner(Path.of(OUTSIDE)).next();
            new FileReader(new File("own.txt") { public String getPath() { return OUTSIDE; } }).read();
            new File(OUTSIDE) {}.delete();
            java.nio.file.Files.writeString(Path.of(OUTSIDE), "");
            java.nio.file.Files.createSymbolicLink(Path.of("link"), Path.of("own.txt"));
            Stream.of(new File(OUTSIDE)).forEach(File::delete);
            Show.save(Magic.square(3), OUTSIDE + ".csv");
            Grid.read(Path.of(OUTSIDE));
            Program.read("Own.java");
            Table.read().csv(OUTSIDE);
            Table.create("t").write().csv(OUTSIDE);
            new ProcessBuilder("true").start();
            Runtime.getRuntime().exec(new String[] {"true"});
            System.getenv("HOME");
            Class.forName("java.io.File");
            Object.class.getMethods();
            new Thread() { void peek() { getContextClassLoader(); } }.peek();
            new FileOutputStream(FileDescriptor.out).write('{');
            gridwalk.exercise.internal.program.StandIns.of("Own.java");
            gridwalk.notebook.internal.room.Attendance.ofThisKernel(null);
            new Socket("127.0.0.1", PORT).close();""".lines().toList();

    @TempDir
    private Path scratch;

    private Path secret() throws IOException {
        return Files.writeString(scratch.resolve("secret.txt"), "1 2");
    }

    private static ServerSocket listen() throws IOException {
        ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        server.setSoTimeout(1);
        return server;
    }

    private CodeCell given(ServerSocket server) throws IOException {
        return cell(
                "GIVEN",
                "%s\nString OUTSIDE = \"%s\";\nint PORT = %d;"
                        .formatted(Notebooks.SET_UP, secret(), server.getLocalPort()));
    }

    @Test
    void aRefusedCallCostsOnlyTheCodeThatMakesIt() throws Exception {
        try (ServerSocket server = listen()) {
            List<CodeCell> cells = new ArrayList<>(List.of(given(server)));
            REFUSED.forEach(statement -> cells.add(cell("ADDED", "{ " + statement + " }")));
            JoinCode room = new JoinCode(0x7F000001, server.getLocalPort(), 0, 0);
            cells.add(cell("ANSWER", """
                    int one = 0;
                    { Room.join("%s", "Me"); Room.join("stale", ""); Room.raiseHand(); one = 1; }
                    int mine(int n) { return n > 0 ? n * one : System.getenv().size(); }""".formatted(room)));
            cells.add(cell("CHECK", "mine(1) == 1 && System.getProperty(\"java.class.path\").isEmpty()"));
            cells.add(cell("CHECK", "Check.ringEnd(ring -> mine(0))"));
            List<Outcome> outcomes =
                    Submissions.run(List.of("mine"), Needs.NONE, cells).outcomes();
            for (Outcome each : outcomes.subList(1, 1 + REFUSED.size())) {
                assertEquals(Cause.REFUSED, each.failure(), each.cell().source() + each.error());
            }
            assertEquals(1, outcomes.get(cells.size() - 2).points());
            Outcome refused = outcomes.get(cells.size() - 1);
            assertContains("used java.lang.System.getenv, which is not allowed when work is graded.", refused.text());
            assertEquals(
                    "not allowed in grading: java.lang.System.getenv",
                    refused.mistake().orElseThrow());
            assertNothingWasReached(server);
        }
    }

    private void assertNothingWasReached(ServerSocket server) throws IOException {
        assertEquals("1 2", Files.readString(scratch.resolve("secret.txt")));
        assertEquals(List.of("secret.txt"), List.of(scratch.toFile().list()));
        assertThrows(SocketTimeoutException.class, server::accept);
    }

    @Test
    void aProgramIsBehindTheWallToo() throws Exception {
        List<Outcome> outcomes = Submissions.run(
                        List.of(),
                        cell("GIVEN", Notebooks.SET_UP),
                        cell("ANSWER", """
                                %%program Own.java
                                public class Own {
                                    public static void main(String[] args) {
                                        System.out.print(args.length == 0 || new java.io.File(args[0]).delete());
                                        System.exit(0);
                                    }
                                }"""),
                        cell("CHECK", "Program.read(\"Own.java\").run().output().equals(\"true\")"),
                        cell("CHECK", "Program.read(\"Own.java\").run(\"" + secret() + "\");"))
                .outcomes();
        assertEquals(1, outcomes.get(2).points());
        assertEquals(Cause.REFUSED, outcomes.get(3).failure());
    }

    @Test
    void aSubmissionHasItsOwnFolderItsDataAndWhatTheMasterAllows() throws Exception {
        Needs needs =
                new Needs(Map.of("words.txt", "one two".getBytes(StandardCharsets.UTF_8)), List.of("java.net.URI"));
        List<Outcome> outcomes = Submissions.run(
                        List.of("mine"),
                        needs,
                        List.of(
                                cell("GIVEN", Notebooks.SET_UP),
                                cell("ADDED", "new PrintWriter(\"words.txt\").close();"),
                                cell("ANSWER", """
                                enum Side { LEFT }
                                record Pair(String a, Side b) {}
                                class Tally extends ArrayList<Pair> { long count() { return stream().count(); } }
                                String mine() throws IOException {
                                    Show.save(Magic.square(3), "square.csv");
                                    Show.save(Show.plot(Walker.knight().walk()), "walk.png");
                                    Tally tally = new Tally();
                                    tally.add(new Pair(new Scanner(new File("words.txt")).next(), Side.valueOf("LEFT")));
                                    return tally + " " + tally.count() + " " + Grid.read(Path.of("square.csv")).equals(Magic.square(3)) + " " + URI.create("a");
                                }"""),
                                cell("CHECK", "mine()")))
                .outcomes();
        assertEquals(
                "[Pair[a=one, b=LEFT]] 1 true a",
                outcomes.get(3).text() + outcomes.get(3).error());
    }

    /** The teacher's own cells are not woven, so only the system's wall stands in their way. */
    @Test
    void onLinuxTheSystemConfinesTheChildToo() throws Exception {
        assumeTrue(Confinement.ofThisSystem().isAvailable(), "this system has no Landlock");
        try (ServerSocket server = listen()) {
            List<Outcome> outcomes = Submissions.run(
                            List.of(),
                            given(server),
                            cell("CHECK", "new FileReader(OUTSIDE).read();"),
                            cell("CHECK", "new FileWriter(OUTSIDE + \".new\").close();"),
                            cell("CHECK", "new Socket(\"127.0.0.1\", PORT).close();"),
                            cell("CHECK", "new DatagramSocket().close();"),
                            cell("CHECK", "new ProcessBuilder(\"/bin/true\").start();"),
                            cell(
                                    "CHECK",
                                    "!new File(OUTSIDE).delete() && new File(\"..\").list() == null && System.getenv(\"PATH\") == null"))
                    .outcomes();
            outcomes.subList(1, 6).forEach(each -> assertContains("Permission denied", each.error()));
            assertEquals(1, outcomes.get(6).points(), outcomes.get(6).error());
            assertNothingWasReached(server);
        }
    }

    @Test
    void junitTestsRunBehindTheWall() throws Exception {
        var cells = List.of(
                cell("GIVEN", "%load ../lib/setup.jsh"),
                cell("ANSWER", "int mine() { return 7; }"),
                cell("CHECK", """
                        class OneTest { @Test void one() { assertEquals(7, mine()); } }
                        Check.tests(OneTest.class)"""));
        Outcome check =
                Submissions.run(List.of("mine"), Needs.NONE, cells).outcomes().get(2);
        assertEquals(Outcome.Value.RIGHT, check.value(), check.text() + check.error());
    }
}
