package gridwalk.system.homework;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.GradeRow;
import gridwalk.Homework;
import gridwalk.Notebooks;
import gridwalk.classroom.master.Markup;
import gridwalk.system.Command;
import gridwalk.system.OwnMasters;
import gridwalk.system.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** ./run grade when its processes are killed. A submission waits for that in its kernel, so nothing is left to timing. */
class LostProcessesIT {
    private Project project;

    /** The submission's first kernel writes its process id here, and then waits for ever. */
    private Path waiting;

    @BeforeEach
    void handIn(@TempDir Path scratch) throws Exception {
        project = Project.withMasters(scratch, List.of());
        waiting = project.resolve("waiting");
        Path master = project.resolve("masters/small.ipynb");
        OwnMasters.writeParts(master, 1);
        new Homework(Markup.toMaster(Notebooks.read(master), "small"))
                .adding("""
                if (!new File("%1$s").exists()) {
                    java.nio.file.Files.writeString(Path.of("%1$s.draft"), "" + ProcessHandle.current().pid());
                    new File("%1$s.draft").renameTo(new File("%1$s"));
                    while (true) Thread.sleep(1000);
                }""".formatted(waiting))
                .write(project.resolve("in/patient.ipynb"));
    }

    private Command grade() {
        return project.quickLauncher("grade", "in", "marks").with("GRIDWALK_CELL_SECONDS", 9999);
    }

    private ProcessHandle awaitKernel(Command.Running running) throws Exception {
        running.awaitFile(waiting);
        return ProcessHandle.of(Long.parseLong(Files.readString(waiting))).orElseThrow();
    }

    @Test
    void aWorkerThatDiesCostsNoMarksAndLeavesNoKernelButAMasterThatFailsGivesNoScore() throws Exception {
        Path failing = project.resolve("masters/failing.ipynb");
        OwnMasters.writeTemplate(failing, "System.exit(1);");
        Notebooks.write(Notebooks.read(failing).stamped("failing"), project.resolve("in/unlucky.ipynb"));
        try (Command.Running running = grade().start()) {
            ProcessHandle kernel = awaitKernel(running);
            kernel.parent().orElseThrow().destroyForcibly();
            assertContains(
                    "could not grade 1 submission", running.finish().exited(1).err());
            assertEnds(kernel);
        }
        Map<String, GradeRow> rows = GradeRow.readAll(project.resolve("marks"));
        assertEquals(new GradeRow("small", "1/1", ""), rows.get("patient"));
        assertEquals("/5", rows.get("unlucky").score());
        assertContains("NOT GRADED", rows.get("unlucky").note());
    }

    @Test
    void anInterruptedBatchLeavesNothingRunningAndIsGradedNextTime() throws Exception {
        try (Command.Running running = grade().start()) {
            ProcessHandle kernel = awaitKernel(running);
            List<ProcessHandle> children = running.process().descendants().toList();
            assertTrue(children.contains(kernel));
            running.process().destroy();
            running.finish();
            for (ProcessHandle child : children) {
                assertEnds(child);
            }
        }
        assertFalse(Files.exists(project.resolve("marks/grades.csv")));

        grade().run().succeeded();
        assertEquals(Map.of("patient", new GradeRow("small", "1/1", "")), GradeRow.readAll(project.resolve("marks")));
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
