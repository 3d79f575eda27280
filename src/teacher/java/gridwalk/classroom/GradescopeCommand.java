package gridwalk.classroom;

import gridwalk.classroom.gradescope.AutograderZip;
import gridwalk.classroom.grading.CellRunner;
import gridwalk.classroom.grading.TryOut;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.master.Masters;
import gridwalk.classroom.shared.OutputFolder;
import gridwalk.classroom.shared.Refusal;
import gridwalk.classroom.shared.Scores;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;

/** {@code ./run gradescope NAME OUT.zip}: tries an assignment with an autograder's small heap, and writes the zip. */
record GradescopeCommand(Path project, List<Path> masterFolders, CellRunner runner, Consumer<String> report) {
    /** The start of an ELF file in hexadecimal: its magic number, 14 other bytes, and the machine type for x86-64. */
    private static final String LINUX_PROGRAM = "7f454c46.{28}3e00";

    private static final int HEADER_BYTES = 20;

    void run(String name, Path out, Path micromamba) throws IOException, Refusal {
        if (!out.toString().endsWith(".zip") || Files.isDirectory(out)) {
            throw new Refusal("OUT = " + out + ", but it must be a file whose name ends in .zip");
        }
        if (!isLinuxProgram(micromamba)) {
            throw new Refusal("Gradescope's machines have no conda, so the autograder must carry a micromamba for"
                    + " Linux on x86-64. "
                    + (micromamba.toString().isEmpty() ? "There is none on PATH" : micromamba + " is not one")
                    + "; name one with --micromamba FILE, as docs/gradescope.md says");
        }
        Masters chosen = Masters.read(masterFolders).named(List.of(name));
        if (chosen.assignments().isEmpty()) {
            throw new Refusal(String.join("\n", chosen.faults().values()));
        }
        Assignment assignment = chosen.assignments().get(0);
        if (assignment.automaticScore() == 0) {
            throw new Refusal(assignment.name() + " is all marked by hand, but an autograder needs a check to run");
        }
        report.accept("trying out " + assignment.name() + " with GRIDWALK_HEAP = " + System.getenv("GRIDWALK_HEAP"));
        new TryOut(assignment, runner, report).requireSound();
        Path file = out.toAbsolutePath();
        new OutputFolder(file.resolveSibling(""), report)
                .write(file.getFileName().toString(), AutograderZip.of(project, assignment, micromamba));

        double byHand = assignment.maxScore() - assignment.automaticScore();
        report.accept("wrote " + out + ", which holds the solutions; on Gradescope, set the autograder's points to "
                + Scores.format(assignment.automaticScore())
                + (byHand > 0 ? ", and enable manual grading for the other " + Scores.format(byHand) : ""));
    }

    private static boolean isLinuxProgram(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return HexFormat.of().formatHex(bytes.readNBytes(HEADER_BYTES)).matches(LINUX_PROGRAM);
        }
    }
}
