package gridwalk.classroom.internal;

import gridwalk.classroom.internal.CodeCell.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A master notebook, and the students' copy that nbgrader makes of it. */
record Assignment(String name, Notebook master, Notebook release) {
    private static final String SUFFIX = ".ipynb";

    /** Reads every master in a folder. */
    static List<Assignment> readAll(Path folder, Nbgrader nbgrader) throws IOException, Refusal {
        List<Assignment> assignments = new ArrayList<>();
        for (Path file : mastersIn(folder)) {
            try {
                assignments.add(read(file, nbgrader));
            } catch (Refusal fault) {
                throw new Refusal(file + ": " + fault.reason());
            }
        }
        if (assignments.isEmpty()) {
            throw new Refusal(folder + " must hold the assignments' master notebooks, but it has none");
        }
        return assignments;
    }

    private static List<Path> mastersIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches("[^.].*\\.ipynb"))
                    .sorted()
                    .toList();
        }
    }

    private static Assignment read(Path file, Nbgrader nbgrader) throws IOException, Refusal {
        String fileName = file.getFileName().toString();
        String name = fileName.substring(0, fileName.length() - SUFFIX.length());
        Notebook master = Notebook.read(file).stamped(name);
        if (!master.kernel().equals("java")) {
            throw new Refusal("its kernel is \"" + master.kernel() + "\", but it must be \"java\"");
        }
        if (master.needsMarkingByHand()) {
            throw new Refusal("it has a cell to be marked by hand, but only check cells may have points");
        }
        Assignment assignment = new Assignment(name, master, nbgrader.release(master));
        if (assignment.maxScore() == 0) {
            throw new Refusal("it is worth 0 points, but it must have a check cell with points");
        }
        return assignment;
    }

    /** Finds a submission's assignment by its stamp or, if an editor dropped that, by the cells that they share. */
    static Assignment of(Notebook submission, List<Assignment> known) throws Refusal {
        String stamp = submission.stamp();
        List<Assignment> matches = known.stream()
                .filter(candidate ->
                        stamp.isEmpty() ? candidate.sharesACheckWith(submission) : candidate.name.equals(stamp))
                .toList();
        if (matches.size() != 1) {
            throw new Refusal(
                    stamp.isEmpty() ? "not recognised as an assignment" : "no master for the assignment " + stamp);
        }
        return matches.get(0);
    }

    private boolean sharesACheckWith(Notebook submission) {
        List<CodeCell> submitted = submission.codeCells();
        return release.codeCells().stream()
                .filter(cell -> cell.role() == Role.CHECK)
                .anyMatch(check ->
                        submitted.stream().anyMatch(cell -> cell.id().equals(check.id()) || cell.hasSourceOf(check)));
    }

    String fileName() {
        return name + SUFFIX;
    }

    /** Returns the master's cells that have this role. One that nbgrader does not know is the teacher's. */
    List<CodeCell> cells(Role role) {
        return master.codeCells().stream()
                .map(cell -> cell.role() == Role.ADDED ? cell.as(Role.GIVEN) : cell)
                .filter(cell -> cell.role() == role)
                .toList();
    }

    /** Returns the teacher's cells, both as written and as handed out. */
    List<CodeCell> teachersCells() {
        return Stream.of(master, release)
                .flatMap(notebook -> notebook.codeCells().stream())
                .filter(cell -> cell.role() != Role.ANSWER)
                .toList();
    }

    double maxScore() {
        return cells(Role.CHECK).stream().mapToDouble(CodeCell::points).sum();
    }
}
