package gridwalk.system.homework;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import gridwalk.GradeRow;
import gridwalk.Homework;
import gridwalk.Notebooks;
import gridwalk.classroom.master.Markup;
import gridwalk.system.Command;
import gridwalk.system.OwnMasters;
import gridwalk.system.Project;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** ./run grade when its processes are killed. A submission waits for that in its folder, so nothing is left to timing. */
class LostProcessesIT {
    private Project project;

    /** The folder for temporary files, in which a submission's own folder is. */
    private Path temporary;

    @BeforeEach
    void handIn(@TempDir Path scratch) throws Exception {
        project = Project.copyTo(scratch, "src/homework/template");
        temporary = Files.createDirectory(project.resolve("tmp"));
        Path master = project.resolve("masters/small.ipynb");
        OwnMasters.writeParts(master, 1);
        new Homework(Markup.toMaster(Notebooks.read(master), "small"))
                .adding("""
        new File("waiting").createNewFile();
        while (!new File("go-on").exists()) Thread.sleep(50);""")
                .write(project.resolve("in/patient.ipynb"));
    }

    private Command grade() {
        return project.quickLauncher("grade", "in", "marks")
                .with("GRIDWALK_CELL_SECONDS", 9999)
                .with("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary);
    }

    /** Returns the folder of the submission, once it waits there. */
    private Path awaitSubmission(Command.Running running) throws Exception {
        while (running.process().isAlive()) {
            for (File grading : temporary.toFile().listFiles(File::isDirectory)) {
                for (File folder : Objects.requireNonNullElse(grading.listFiles(), new File[0])) {
                    if (new File(folder, "waiting").exists()) {
                        return folder.toPath();
                    }
                }
            }
            Thread.sleep(50);
        }
        throw new AssertionError(running.finish().err());
    }

    /** Each run waits for the submission again, so none has taken a result from the one before. */
    @Test
    void whatWasInterruptedOrKilledIsGradedNextTime() throws Exception {
        anInterruptedBatchLeavesNothingRunning();
        aKilledChildOrAMasterThatFailsGivesNoScore();
        try (Command.Running running = grade().start()) {
            Files.createFile(awaitSubmission(running).resolve("go-on"));
            running.finish().succeeded();
        }
        assertEquals(Map.of("patient", new GradeRow("small", "1/1", "")), GradeRow.readAll(project.resolve("marks")));
    }

    private void anInterruptedBatchLeavesNothingRunning() throws Exception {
        try (Command.Running running = grade().start()) {
            awaitSubmission(running);
            List<ProcessHandle> children = running.process().descendants().toList();
            assertFalse(children.isEmpty());
            running.process().destroy();
            running.finish();
            for (ProcessHandle child : children) {
                assertEnds(child);
            }
        }
        assertFalse(Files.exists(project.resolve("marks/grades.csv")));
    }

    private void aKilledChildOrAMasterThatFailsGivesNoScore() throws Exception {
        Path failing = project.resolve("masters/failing.ipynb");
        Path unlucky = project.resolve("in/an-unlucky.ipynb"); // It comes first, even on one core.
        OwnMasters.writeTemplate(failing, "System.exit(1);");
        Notebooks.write(Notebooks.read(failing).stamped("failing"), unlucky);
        try (Command.Running running = grade().start()) {
            awaitSubmission(running);
            running.awaitMessage("unlucky.ipynb: not graded"); // Its child must end by itself.
            running.process().children().forEach(ProcessHandle::destroyForcibly);
            assertContains(
                    "could not grade 2 submissions", running.finish().exited(1).err());
        }
        GradeRow row = GradeRow.readAll(project.resolve("marks")).get("an-unlucky");
        assertEquals("/5", row.score());
        assertContains("NOT GRADED", row.note());
        Files.delete(unlucky);
    }

    /** A container with no init leaves an ended orphan listed, but without its command. */
    private static void assertEnds(ProcessHandle process) throws InterruptedException {
        for (int tenths = 0; tenths < 600 && process.info().command().isPresent(); tenths++) {
            Thread.sleep(100);
        }
        String left = process.info().command().orElse("");
        process.destroyForcibly();
        assertEquals("", left, "still running a minute later");
    }
}
