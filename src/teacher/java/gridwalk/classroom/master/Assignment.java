package gridwalk.classroom.master;

import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A master notebook, and the students' copy of it. */
public record Assignment(String name, Path file, Notebook master, Notebook release, Needs needs) {
    static Assignment read(String name, Path file) throws IOException, Refusal {
        Notebook master = Markup.toMaster(Notebook.read(file), name);
        if (!master.kernel().equals("java")) {
            throw new Refusal("its kernel is \"" + master.kernel() + "\", but it must be \"java\"");
        }
        Needs needs = Needs.of(
                file,
                master.codeCells().stream()
                        .filter(cell -> cell.role() != Role.CHECK)
                        .toList());
        Assignment assignment =
                new Assignment(name, file, master, ProgramTask.blankCopy(master, Handout.of(master)), needs);
        if (assignment.maxScore() == 0) {
            throw new Refusal(
                    "it is worth 0 points, but it must have a cell with points, such as one that begins \"// Visible check: 1 point\"");
        }
        return assignment;
    }

    /** Finds a submission's assignment by the name in its metadata or, if an editor dropped that, by a shared check. */
    public static Assignment of(Notebook submission, List<Assignment> known) throws Refusal {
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

    public String fileName() {
        return name + ".ipynb";
    }

    /** Returns the master's cells that have this role. One that nbgrader does not know is the teacher's. */
    public List<CodeCell> cells(Role role) {
        return master.codeCells().stream()
                .map(cell -> cell.role() == Role.ADDED ? cell.as(Role.GIVEN) : cell)
                .filter(cell -> cell.role() == role)
                .toList();
    }

    /** Returns the teacher's cells, both as written and as handed out. */
    public List<CodeCell> teachersCells() {
        return Stream.of(master, release)
                .flatMap(notebook -> notebook.codeCells().stream())
                .filter(cell -> cell.role() != Role.ANSWER)
                .toList();
    }

    public List<Question> questions() {
        return new Questions(master.cells(), release.cells()).all();
    }

    public List<WrittenAnswer> writtenAnswersIn(Notebook submission) {
        return new Questions(master.cells(), release.cells()).answersIn(submission);
    }

    /** Returns the points that the checks can give. */
    public double automaticScore() {
        return cells(Role.CHECK).stream().mapToDouble(CodeCell::points).sum();
    }

    public double maxScore() {
        return automaticScore()
                + questions().stream().mapToDouble(Question::points).sum();
    }
}
