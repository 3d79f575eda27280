package gridwalk.system.launcher;

import static gridwalk.Fixtures.filesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.system.Command;
import gridwalk.system.MockMachine;
import gridwalk.system.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher's decisions, on a machine whose conda tool and Maven are mocks. */
class LauncherIT {
    private static final List<String> RELEASED_COMMANDS = List.of(
            "homework",
            "grade",
            "fresh",
            "site",
            "server",
            "package",
            "build",
            "test",
            "bench",
            "exec",
            "doctor",
            "help");

    private Project project;
    private MockMachine machine;

    @BeforeEach
    void setUp(@TempDir Path scratch) throws Exception {
        project = Project.withoutJava(
                scratch.resolve("my project"),
                "lib/setup.jsh",
                "lib/xchart.jar",
                "src/main/java/Hmwk6.java",
                "src/teacher/pom.xml");
        machine = MockMachine.create(scratch.resolve("machine"), project);
    }

    @ParameterizedTest
    @ValueSource(strings = {"help", "--help", "-h"})
    void helpListsTheReleasedCommandsAndInstallsNothing(String word) throws Exception {
        machine.removeLauncher();
        String help = machine.launcher(word).run().succeeded().out();
        for (String command : RELEASED_COMMANDS) {
            assertContains(help, "./run " + command + " ");
        }
        assertEquals(0, machine.calls("conda").size());
    }

    @ParameterizedTest
    @CsvSource({
        "biuld, \"biuld\" is not a command; ./run help",
        "exec, exec needs a command",
        "homework, needs one folder",
        "grade notebooks, needs a folder of submissions",
        "master, master needs the name of an assignment",
        "master ../week-5, NAME = ../week-5",
        "update, update needs the newer archive",
        "update nowhere.zip, there is no such file",
        "update notebooks, --into OLDER_FOLDER",
        "update --into lib, must be a Gridwalk folder",
        "ship, ship needs one or more files",
        "mark notebooks, no folder named marking",
        "gradescope week-5, gradescope needs an assignment and a file"
    })
    void wrongArgumentsAreRefusedBeforeAnyWork(String words, String message) throws Exception {
        assertContains(machine.launcher(words.split(" ")).run().exited(2).err(), message);
        assertEquals(0, machine.calls("conda").size());
    }

    /** With no conda tool, each gets as far as its arguments or the install, and no further. */
    @ParameterizedTest
    @FieldSource("RELEASED_COMMANDS")
    void aReleasedCommandIsStillOne(String command) throws Exception {
        Files.delete(machine.tool("micromamba"));
        Command.Result result = machine.launcher(command).run();
        assertTrue(result.status() <= 2, result.err());
        assertFalse(result.err().contains("is not a command"), result.err());
    }

    @Test
    void aMasterStartsAsTheShippedOneOfItsNameAndIsNeverOverwritten() throws Exception {
        Files.writeString(
                Files.createDirectories(project.resolve("src/homework")).resolve("one.ipynb"), "shipped");
        Path own = project.resolve("masters/one.ipynb");
        assertContains(machine.launcher("master", "one").run().succeeded().out(), "=/lab/tree/one.ipynb");
        assertEquals("shipped", Files.readString(own));
        assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(own.getParent())));

        Files.writeString(own, "edited");
        machine.launcher("master", "one.ipynb").run().succeeded();
        assertEquals("edited", Files.readString(own));
    }

    @Test
    void aMistypedFolderOfMastersIsRefused() throws Exception {
        Command command = machine.launcher("homework", "out").with("GRIDWALK_MASTERS", "mastres");
        assertContains(command.run().exited(2).err(), "GRIDWALK_MASTERS = mastres");
    }

    @Test
    void theHeapSizeGoesIntoTheKernelsSpec() throws Exception {
        machine.launcher("build").with("GRIDWALK_HEAP", "256m").run().succeeded();
        assertContains(
                Files.readString(project.resolve(".gridwalk/jupyter/data/kernels/java/kernel.json")), "-Xmx256m");
    }

    @Test
    void theQuickTestsNeedNoBrowser() throws Exception {
        machine.launcher("test", "--quick", "-Dx=y")
                .with("GRIDWALK_REQUIRE_BROWSER", 1)
                .run()
                .succeeded();
        assertTrue(machine.calls("mvn").get(1).endsWith("verify -Pjupyter,quick -Dx=y"));
    }

    @Test
    void aWrongHeapSizeIsRefused() throws Exception {
        assertContains(
                machine.launcher("build")
                        .with("GRIDWALK_HEAP", "lots")
                        .run()
                        .exited(2)
                        .err(),
                "512m or 2g");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withoutACondaToolItSaysWhereToGetOne(boolean hasLauncher) throws Exception {
        if (!hasLauncher) {
            machine.removeLauncher();
        }
        Files.delete(machine.tool("micromamba"));
        assertContains(machine.launcher().run().exited(1).err(), "https://conda-forge.org/download/");
        assertContains(machine.launcher("doctor").run().exited(1).out(), "MISSING  conda tool");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void doctorSaysWhatIsMissingAndChangesNothing(boolean hasLauncher) throws Exception {
        if (!hasLauncher) {
            machine.removeLauncher();
        }
        List<Path> before = filesIn(project.root());
        String report = machine.launcher("doctor").run().exited(1).out();
        assertContains(report, "MISSING  environment");
        assertEquals(hasLauncher, report.contains("MISSING  jar"), report);
        assertEquals(before, filesIn(project.root()));
        assertEquals(0, machine.calls("conda").size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"micromamba", "mamba", "conda"})
    void onlyTheFirstStartNeedsTheCondaTool(String tool) throws Exception {
        Files.move(machine.tool("micromamba"), machine.tool(tool));
        assertContains(start().err(), "this happens once");
        assertContains(machine.calls("conda").get(0), "--override-channels --channel conda-forge ijava=");
        Files.delete(machine.tool(tool));
        assertEquals("", start().err());
    }

    @Test
    void execPassesOnArgumentsAndStatus() throws Exception {
        Command command = machine.launcher("exec", "bash", "-c", "echo \"$1\"; exit 7", "-", "two  words");
        assertEquals("two  words\n", command.run().exited(7).out());
    }

    @Test
    void aFailedInstallIsTriedAgain() throws Exception {
        assertContains(
                machine.launcher("build")
                        .with("CONDA_STATUS", 1)
                        .run()
                        .exited(1)
                        .err(),
                "Check the network");
        start();
        assertEquals(2, machine.calls("conda").size());
    }

    @Test
    void anInstallThatOnlyClaimsSuccessIsTriedAgain() throws Exception {
        assertContains(
                machine.launcher("build")
                        .with("CONDA_OMITS", "maven")
                        .run()
                        .exited(1)
                        .err(),
                "stopped before it had installed maven");
        start();
        assertEquals(2, machine.calls("conda").size());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void ctrlCDuringTheFirstStartLeavesNothingInTheWay(boolean hasLauncher) throws Exception {
        if (!hasLauncher) {
            machine.removeLauncher();
        }
        machine.holdInstalls();
        try (Command.Running first = machine.launcher("build").startAsJob()) {
            first.awaitMessage("mock install under way");
            assertFalse(first.interrupt().exited(130).err().contains("Traceback"));
        }
        machine.releaseInstalls();
        start();
        assertEquals(hasLauncher ? 2 : 3, machine.calls("conda").size());
    }

    @Test
    void theLockOfAKilledStartIsIgnored() throws Exception {
        machine.holdInstalls();
        try (Command.Running killed = machine.launcher("build").start()) {
            killed.awaitMessage("mock install under way");
        }
        machine.releaseInstalls();
        assertFalse(start().err().contains("waiting"));
    }

    @Test
    void theLaunchersPythonIsInstalledOnceAndAgainWhenItsListChanges() throws Exception {
        machine.removeLauncher();
        assertContains(start().err(), "installing the launcher's Python");
        assertContains(machine.calls("conda").get(0), "--override-channels --channel conda-forge python=");
        assertEquals("", start().err());
        Files.writeString(project.resolve("src/launcher/packages.txt"), "more\n", StandardOpenOption.APPEND);
        assertContains(start().err(), "installing the launcher's Python");
    }

    @Test
    void anEditDuringTheBuildIsBuiltNextTime() throws Exception {
        machine.launcher("build")
                .with("MVN_EDITS", "src/main/java/Hmwk6.java")
                .run()
                .succeeded();
        assertContains(start().err(), "building");
    }

    @Test
    void windowsLineEndsAndAnOldConsoleChangeNothing() throws Exception {
        start();
        for (String name : List.of("environment.yml", "notebooks/.shipped", "notebooks/00-start-here.ipynb")) {
            Files.writeString(
                    project.resolve(name),
                    Files.readString(project.resolve(name)).replace("\n", "\r\n"));
        }
        assertEquals("", start().err());
        assertContains(machine.launcher("fresh", "00").run().succeeded().err(), "already as it was shipped");
        Command accented = machine.launcher("fresh", "été").with("LC_ALL", "C").with("PYTHONIOENCODING", "ascii");
        assertContains(accented.run().exited(2).err(), "NAME = été");
    }

    @Test
    void twoStartsAtOnceInstallAndBuildOnce() throws Exception {
        machine.holdInstalls();
        try (Command.Running first = machine.launcher("exec", "true").start()) {
            first.awaitMessage("mock install under way");
            try (Command.Running second = machine.launcher("exec", "true").start()) {
                second.awaitMessage("waiting for another start");
                machine.releaseInstalls();
                first.finish().succeeded();
                second.finish().succeeded();
            }
        }
        assertEquals(1, machine.calls("conda").size());
        assertEquals(1, machine.calls("mvn").size());
    }

    @Test
    void aChangedFileRebuildsOnce() throws Exception {
        start();
        for (String name : List.of("src/main/java/Hmwk6.java", "src/teacher/pom.xml", "pom.xml", "lib/gridwalk.jar")) {
            Files.writeString(project.resolve(name), "\n", StandardOpenOption.APPEND);
            assertTrue(start().err().contains("building"), name);
            assertEquals("", start().err(), name);
        }
    }

    @Test
    void aRemovedFileRebuilds() throws Exception {
        start();
        for (String name : List.of(
                "src/main/java/Hmwk6.java",
                "lib/gridwalk.jar",
                "lib/xchart.jar",
                "target/teacher/gridwalk-teacher.jar")) {
            Files.delete(project.resolve(name));
            assertTrue(start().err().contains("building"), name);
        }
    }

    @Test
    void aFailedBuildStopsTheStartAndIsTriedAgain() throws Exception {
        Command.Result failed = machine.launcher("exec", "echo", "ran")
                .with("MVN_STATUS", 1)
                .run()
                .exited(1);
        assertContains(failed.err(), "the build failed");
        assertEquals("", failed.out());
        start();
        assertEquals(2, machine.calls("mvn").size());
    }

    @Test
    void withoutABrowserTestSaysWhatItSkipped() throws Exception {
        assertContains(machine.launcher("test", "-Dx=y").run().succeeded().err(), "SKIPPED the browser tests");
        assertContains(machine.calls("mvn").get(1), "-DexcludedGroups=browser,firefox,accounts -Dx=y");
        assertContains(
                machine.launcher("test").with("MVN_STATUS", 3).run().exited(3).err(), "SKIPPED");
        assertContains(
                machine.launcher("test")
                        .with("GRIDWALK_REQUIRE_BROWSER", 1)
                        .run()
                        .exited(1)
                        .err(),
                "no browser");
    }

    @Test
    void withABrowserTestSkipsNothing() throws Exception {
        MockMachine.script(machine.tool("chromium"), "exit 0");
        MockMachine.script(machine.tool("firefox"), "exit 0");
        assertFalse(machine.launcher("test")
                .with("GRIDWALK_TEST_ACCOUNTS", 1)
                .run()
                .succeeded()
                .err()
                .contains("SKIPPED"));
        assertTrue(machine.calls("mvn").get(1).endsWith("verify -Pjupyter"));
    }

    @Test
    void aMistypedBrowserIsRefused() throws Exception {
        Command command = machine.launcher("test").with("GRIDWALK_BROWSER", "chromiun");
        assertContains(command.run().exited(2).err(), "GRIDWALK_BROWSER = chromiun");
    }

    private Command.Result start() throws Exception {
        return machine.launcher("exec", "true").run().succeeded();
    }

    private static void assertContains(String text, String part) {
        assertTrue(text.contains(part), "no \"" + part + "\" in:\n" + text);
    }
}
