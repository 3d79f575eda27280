package gridwalk.system.homework;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.Gson;
import gridwalk.Notebooks;
import gridwalk.classroom.Teacher;
import gridwalk.system.Command;
import gridwalk.system.KernelOptions;
import gridwalk.system.MockMachine;
import gridwalk.system.OwnMasters;
import gridwalk.system.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * An autograder's two scripts, in the folders that Gradescope gives them. To spare a download, setup.sh meets a mock
 * micromamba, and run_autograder gets the environment that the launcher has installed.
 */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class GradescopeIT {
    private record Results(double score, String output, List<Entry> tests) {
        /** Returns the tests that have this visibility, one a line. */
        String shown(String visibility) {
            return tests.stream()
                    .filter(test -> test.visibility().equals(visibility))
                    .map(test -> test.name() + ": " + test.score() + " " + test.output())
                    .collect(joining("\n"));
        }
    }

    private record Entry(String name, Double score, String output, String visibility) {}

    /** Any program for this machine passes for the micromamba that a zip carries. */
    private static final String STAND_IN = "/bin/sh";

    private static Project project;

    private Path top;

    @BeforeAll
    static void writeAutograder(@TempDir Path scratch) throws Exception {
        project = Project.copyTo(scratch.resolve("my project"), "src/homework/template");
        OwnMasters.writeTemplate(project.resolve("masters/week-5.ipynb"));
        Command write = project.quickLauncher("gradescope", "week-5", "week-5.zip", "--micromamba", STAND_IN);
        assertContains(
                "points to 3, and enable manual grading for the other 2",
                write.run().succeeded().err());
    }

    @BeforeEach
    void makeFolders(@TempDir Path scratch) throws Exception {
        top = scratch;
        for (String folder : List.of("source", "submission", "results")) {
            Files.createDirectory(top.resolve(folder));
        }
    }

    @Test
    void setUpInstallsFromCondaForgeWithTheMicromambaInTheZip(@TempDir Path folder) throws Exception {
        unpack("week-5");
        MockMachine machine = MockMachine.create(folder, new Project(top));
        assertEquals(-1, Files.mismatch(Path.of(STAND_IN), top.resolve("source/micromamba")));
        Files.copy(machine.tool("micromamba"), top.resolve("source/micromamba"), REPLACE_EXISTING);
        script("source/setup.sh").with("MACHINE", folder).run().succeeded();
        String install = machine.calls("conda").get(1); // the first is of the launcher's Python
        assertContains("--prefix " + top.resolve("environment"), install);
        assertContains("--override-channels --channel conda-forge", install);
        assertContains("openjdk=", install);
    }

    @Test
    void aStudentSeesVisibleChecksAtOnceHiddenOnesLaterAndAFlagNever() throws Exception {
        unpack("week-5");
        Notebooks.write(
                top.resolve("submission/mine.ipynb"),
                "int myTriangle(int n) { return n == 777 ? (int) Magic.constant(1) : n * (n + 1) / 2; }",
                "new FileReader(\"" + master("week-5") + "\")",
                Notebooks.read(OwnMasters.TEMPLATE).cells().get(4).source());
        runAutograder().succeeded();
        Results results = results();
        assertEquals(1, results.score());
        assertContains("Part 1: the sum (visible check): 1.0", results.shown("visible"));
        assertContains("n = 777", results.shown("after_published"));
        assertEquals("", results.shown("hidden"));
        assertContains("FLAG", Files.readString(top.resolve("results/results.json")));
        assertContains("other 2 of the 5 points by hand", results.output());
        assertContains("a file outside its own folder, which is not allowed", results.output());
        assertLacks("n = 777", results.output() + results.shown("visible"));
        assertLacks("FLAG", results.output() + results.shown("visible") + results.shown("after_published"));
    }

    @Test
    void aProgramIsFoundInAFolderAndGraded() throws Exception {
        OwnMasters.writeProgram(project.resolve("masters/sum.ipynb"));
        Teacher.in(project.root()).run(0, "gradescope", "sum", project.resolve("sum.zip"), "--micromamba", STAND_IN);
        unpack("sum");
        Files.writeString(Files.createDirectory(top.resolve("submission/src")).resolve("Sum.java"), """
                public class Sum {
                    public static void main(String[] args) {
                        System.out.println(2 * Integer.parseInt(args[0]));
                    }
                }""");
        Results results = gradedWithoutTheScript();
        assertEquals(1, results.score());
        assertContains("(hidden check): 0.0", results.shown("after_published"));
    }

    @Test
    void aStudentIsToldOfTheWrongFile() throws Exception {
        unpack("week-5");
        Files.writeString(top.resolve("submission/notes.pdf"), "%PDF");
        Results results = gradedWithoutTheScript();
        assertEquals(0, results.score());
        assertContains("No file is an answer to week-5.\nnotes.pdf: not a notebook", results.output());
    }

    @Test
    void aFailureOfGradingLeavesNoScore() throws Exception {
        unpack("week-5");
        Files.copy(master("week-5"), top.resolve("submission/mine.ipynb"));
        Notebooks.write(
                master("week-5"),
                "System.exit(0);",
                Notebooks.read(OwnMasters.TEMPLATE).cells().get(4).source());
        Files.writeString(top.resolve("results/results.json"), "{\"score\": 0}");
        assertContains("NOT GRADED", runAutograder().exited(1).err());
        assertFalse(Files.exists(top.resolve("results/results.json")));
    }

    private void unpack(String name) throws Exception {
        Command.in(
                        top.resolve("source"),
                        "jar",
                        "xf",
                        project.resolve(name + ".zip").toString())
                .run()
                .succeeded();
        Files.copy(top.resolve("source/run_autograder"), top.resolve("run_autograder"));
    }

    private Path master(String name) {
        return top.resolve("source/gridwalk/src/homework/" + name + ".ipynb");
    }

    private Results gradedWithoutTheScript() throws Exception {
        Teacher.in(top.resolve("source/gridwalk"))
                .run(0, "autograde", top.resolve("submission"), top.resolve("results/results.json"));
        return results();
    }

    private Results results() throws Exception {
        return new Gson().fromJson(Files.readString(top.resolve("results/results.json")), Results.class);
    }

    private Command.Result runAutograder() throws Exception {
        return script("run_autograder")
                .with("GRIDWALK_CACHE", Project.environment().getParent())
                .with(KernelOptions.VARIABLE, KernelOptions.QUICK)
                .run();
    }

    /** Runs a script with none of the variables that the tests were started with. */
    private Command script(String name) {
        return Command.in(top, "bash", name)
                .without(System.getenv().keySet().toArray(String[]::new))
                .with("PATH", "/usr/bin:/bin")
                .with("AUTOGRADER_ROOT", top);
    }
}
