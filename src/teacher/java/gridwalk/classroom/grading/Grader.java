package gridwalk.classroom.grading;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import gridwalk.cell.text.Fragment;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.shared.Refusal;
import gridwalk.internal.Words;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Grades one submission. Only the student's own code is taken from it: the given cells run before that code and the
 * checks after it, both from the master, so nothing done to them in the submission can change a mark.
 */
public record Grader(List<Assignment> assignments, CellRunner runner) {
    /** Returns a grade whatever the file holds. */
    public Grade grade(Submission submission) throws IOException {
        try {
            return grade(submission, Work.read(submission, assignments));
        } catch (Refusal fault) {
            return Grade.unreadable(submission, fault.reason());
        }
    }

    private Grade grade(Submission submission, Work work) throws IOException {
        Notebook notebook = work.notebook();
        Assignment assignment = work.assignment();
        Notes notes = new Notes();
        noteChanges(notebook, assignment, notes);
        try {
            CellRunner.Result result = run(notebook, assignment);
            List<Outcome> outcomes = result.outcomes();
            outcomes.forEach(outcome -> outcome.cause()
                    .ifPresent(cause -> notes.add(cause, outcome.cell().label())));
            List<String> flags = flags(result.engineCalls(), assignment);
            return Grade.of(submission, work, outcomes, notes.toList(), flags);
        } catch (Refusal fault) {
            return Grade.failed(submission, work, fault.reason());
        }
    }

    CellRunner.Result run(Notebook notebook, Assignment assignment) throws IOException, Refusal {
        List<CodeCell> cells = Stream.of(
                        assignment.cells(Role.GIVEN), studentsCells(notebook, assignment), assignment.cells(Role.CHECK))
                .flatMap(List::stream)
                .toList();
        return runner.run(cells, askedBy(assignment.cells(Role.ANSWER)), assignment.needs());
    }

    private static Asked askedBy(List<CodeCell> answers) {
        return Asked.by(answers.stream().map(CodeCell::source).toList());
    }

    /** Flags an answer that leaves the work to an engine. It may make the calls that the master's answer makes. */
    private List<String> flags(Map<String, Set<String>> calls, Assignment assignment) throws IOException {
        if (calls.values().stream().allMatch(Set::isEmpty)) {
            return List.of();
        }
        List<CodeCell> answers = assignment.cells(Role.ANSWER);
        List<CodeCell> solved = Stream.concat(assignment.cells(Role.GIVEN).stream(), answers.stream())
                .toList();
        Map<String, Set<String>> models =
                runner.compile(solved, askedBy(answers), assignment.needs()).engineCalls();
        Notes flags = new Notes();
        for (CodeCell answer : answers) {
            List<String> names = askedBy(List.of(answer)).names();
            Sets.difference(callsOf(names, calls), callsOf(names, models))
                    .forEach(call -> flags.add("FLAG: calls the library's solution", call + " in " + answer.label()));
        }
        return flags.toList();
    }

    private static Set<String> callsOf(List<String> names, Map<String, Set<String>> calls) {
        return names.stream()
                .flatMap(name -> calls.getOrDefault(name, Set.of()).stream())
                .collect(toCollection(TreeSet::new));
    }

    private static List<CodeCell> studentsCells(Notebook notebook, Assignment assignment) {
        List<CodeCell> teachers = assignment.teachersCells();
        List<String> answers =
                assignment.cells(Role.ANSWER).stream().map(CodeCell::id).toList();
        return notebook.codeCells().stream()
                .map(cell -> studentsShareOf(
                        cell,
                        teachers.stream()
                                .filter(original -> isVersionOf(original, cell))
                                .toList()))
                .filter(cell -> !cell.source().isBlank())
                .map(cell -> cell.as(answers.contains(cell.id()) ? Role.ANSWER : Role.ADDED))
                .toList();
    }

    /** What a student has written into a teacher's cell is the student's. Of a check cell, only declarations count. */
    private static CodeCell studentsShareOf(CodeCell cell, List<CodeCell> originals) {
        if (originals.isEmpty()) {
            return cell;
        }
        if (originals.stream().anyMatch(cell::hasSourceOf)) {
            return cell.withSource("");
        }
        Set<List<String>> teachers = originals.stream()
                .flatMap(original -> Fragment.allIn(original.source()).stream())
                .map(Fragment::words)
                .collect(toSet());
        boolean isCheck = originals.get(0).role() == Role.CHECK;
        return cell.withSource(Fragment.allIn(cell.source()).stream()
                .filter(fragment -> !teachers.contains(fragment.words()))
                .filter(fragment -> !isCheck
                        || fragment.kind() == Fragment.Kind.IMPORT
                        || !fragment.names().isEmpty())
                .map(Fragment::source)
                .collect(joining("\n")));
    }

    private static boolean isVersionOf(CodeCell original, CodeCell cell) {
        return cell.id().isEmpty() ? cell.hasSourceOf(original) : cell.id().equals(original.id());
    }

    private static void noteChanges(Notebook notebook, Assignment assignment, Notes notes) {
        if (!notebook.kernel().equals("java")) {
            notes.add("kernel name changed", '"' + Words.shortened(notebook.kernel(), 40) + "\", run as java");
        }
        List<CodeCell> submitted = notebook.codeCells();
        List<CodeCell> teachers = assignment.teachersCells();
        for (CodeCell check : assignment.cells(Role.CHECK)) {
            List<CodeCell> versions = submitted.stream()
                    .filter(cell -> teachers.stream()
                            .anyMatch(original -> original.id().equals(check.id()) && isVersionOf(original, cell)))
                    .toList();
            if (versions.size() != 1) {
                notes.add(versions.isEmpty() ? "check cell deleted" : "check cell copied", check.label());
            }
            if (versions.stream().anyMatch(cell -> teachers.stream().noneMatch(cell::hasSourceOf))) {
                notes.add("check cell edited", check.label());
            }
        }
    }
}
