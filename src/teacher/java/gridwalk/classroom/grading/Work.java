package gridwalk.classroom.grading;

import static java.util.stream.Collectors.joining;

import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.master.ProgramTask;
import gridwalk.classroom.shared.Refusal;
import gridwalk.exercise.internal.program.SourceFiles;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What a handed-in file gives to grade, and which assignment it answers. */
public record Work(Assignment assignment, Notebook notebook) {
    /** Some editors and mail programs add ".txt". */
    private static final Pattern SOURCE_FILE = Pattern.compile("(?is).*\\.java(\\.txt)?");

    public static Work read(Submission submission, List<Assignment> known) throws Refusal {
        return SOURCE_FILE.matcher(submission.name()).matches()
                ? ofSourceFile(submission, known)
                : ofNotebook(submission.read(), known);
    }

    private static Work ofNotebook(Notebook notebook, List<Assignment> known) throws Refusal {
        Assignment assignment = Assignment.of(notebook, known);
        Optional<ProgramTask> task = ProgramTask.in(assignment.master());
        if (task.isPresent()) {
            throw new Refusal("this notebook holds only the checks of " + assignment.name() + "; ask for "
                    + task.get().model().file());
        }
        return new Work(assignment, notebook);
    }

    /** Puts the file into a blank copy of its assignment, which is then graded as any notebook is. */
    private static Work ofSourceFile(Submission submission, List<Assignment> known) throws Refusal {
        String source = textOf(submission);
        String fileName = submission.name().replaceFirst("(?s).*/", "");
        List<Assignment> byClass = askingFor(task -> task.isDeclaredIn(source), known);
        List<Assignment> matches = byClass.isEmpty() ? askingFor(task -> task.isNamedBy(fileName), known) : byClass;
        if (matches.isEmpty()) {
            throw new Refusal("not recognised as an assignment: none asks for this class");
        }
        if (matches.size() > 1) {
            throw new Refusal("it could answer more than one assignment: "
                    + matches.stream().map(Assignment::name).collect(joining(" or ")));
        }
        Assignment assignment = matches.get(0);
        ProgramTask task = ProgramTask.in(assignment.master()).orElseThrow();
        return new Work(assignment, task.answered(assignment.release(), source));
    }

    private static String textOf(Submission submission) throws Refusal {
        try {
            return SourceFiles.read(submission.file());
        } catch (IOException e) {
            throw new Refusal("cannot be read: " + e.getMessage());
        }
    }

    private static List<Assignment> askingFor(Predicate<ProgramTask> fits, List<Assignment> known) {
        return known.stream()
                .filter(each -> ProgramTask.in(each.master()).filter(fits).isPresent())
                .toList();
    }
}
