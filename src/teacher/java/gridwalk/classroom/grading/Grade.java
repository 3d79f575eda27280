package gridwalk.classroom.grading;

import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.marking.HandMark;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.master.Question;
import gridwalk.classroom.master.WrittenAnswer;
import gridwalk.classroom.shared.Scores;
import gridwalk.exercise.internal.Cause;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The result of one submission.
 *
 * @param assignment empty if the file is no assignment
 * @param isGraded false if grading itself failed, so that there is no score
 * @param answers what the teacher marks: the written ones, and the output of each check that could not decide
 * @param handMarks what the teacher has given so far, by question
 * @param notes what the student may be told
 * @param flags what is for the teacher alone
 */
public record Grade(
        Submission submission,
        String assignment,
        double maxScore,
        boolean isGraded,
        List<Outcome> outcomes,
        List<WrittenAnswer> answers,
        Map<String, HandMark> handMarks,
        List<String> notes,
        List<String> flags) {
    static Grade of(Submission submission, Work work, List<Outcome> outcomes, List<String> notes, List<String> flags) {
        return of(submission, work, true, outcomes, notes, flags);
    }

    /** Returns the grade of a file that is no assignment, through no fault of the grader's. */
    public static Grade unreadable(Submission submission, String reason) {
        List<String> notes = List.of(reason + " (" + submission.name() + ")");
        return new Grade(submission, "", 0, true, List.of(), List.of(), Map.of(), notes, List.of());
    }

    static Grade failed(Submission submission, Work work, String reason) {
        return of(submission, work, false, List.of(), List.of(), List.of("NOT GRADED, try again (" + reason + ")"));
    }

    private static Grade of(
            Submission submission,
            Work work,
            boolean isGraded,
            List<Outcome> outcomes,
            List<String> notes,
            List<String> flags) {
        Assignment assignment = work.assignment();
        List<WrittenAnswer> answers = new ArrayList<>(assignment.writtenAnswersIn(work.notebook()));
        Notes doubts = new Notes();
        for (Outcome check : outcomes) {
            if (isUndecided(check)) {
                answers.add(forTheTeacher(check));
                doubts.add(
                        "output that a check could not read for certain",
                        check.cell().label());
            }
        }
        return new Grade(
                submission,
                assignment.name(),
                assignment.maxScore(),
                isGraded,
                outcomes,
                answers,
                Map.of(),
                notes,
                Stream.concat(flags.stream(), doubts.toList().stream()).toList());
    }

    private static boolean isUndecided(Outcome check) {
        return check.isCheck() && !check.hasFullPoints() && check.failure() == Cause.UNDECIDED;
    }

    /** Leaves out the verdict's opening, which speaks to the student. */
    private static WrittenAnswer forTheTeacher(Outcome check) {
        CodeCell cell = check.cell();
        String title = partOf(check) + (cell.isHidden() ? " (hidden check)" : " (visible check)");
        String task = "The check could not read this output for certain. Is it right?";
        return new WrittenAnswer(
                new Question(cell.id(), title, cell.points(), task, "", "", true),
                check.text().substring(Math.max(0, check.text().indexOf(check.advice()))));
    }

    private static String partOf(Outcome check) {
        return check.cell().part().isEmpty() ? check.cell().id() : check.cell().part();
    }

    /** Returns the points so far, which are all of them only if {@link #isFinal}. */
    public double score() {
        return outcomes.stream().mapToDouble(Outcome::points).sum()
                + handMarks.values().stream().mapToDouble(HandMark::points).sum();
    }

    /** Returns the outcomes of the checks that decided, by the heading that they stand under, in the assignment's order. */
    public Map<String, List<Outcome>> checksByPart() {
        return outcomes.stream()
                .filter(outcome -> outcome.isCheck() && !isUndecided(outcome))
                .collect(Collectors.groupingBy(Grade::partOf, LinkedHashMap::new, Collectors.toList()));
    }

    /** Returns the check that left this answer to the teacher, if one did. */
    public Optional<CodeCell> checkBehind(WrittenAnswer answer) {
        return outcomes.stream()
                .filter(Grade::isUndecided)
                .map(Outcome::cell)
                .filter(check -> check.id().equals(answer.question().id()))
                .findFirst();
    }

    public List<Question> unmarked() {
        return answers.stream()
                .map(WrittenAnswer::question)
                .filter(question -> !handMarks.containsKey(question.id()))
                .toList();
    }

    public double unmarkedPoints() {
        return unmarked().stream().mapToDouble(Question::points).sum();
    }

    public boolean isFinal() {
        return isGraded && unmarked().isEmpty();
    }

    /** Returns "7 of 10", and says what is missing from that. */
    public String total() {
        if (!isGraded) {
            return "not graded";
        }
        return Scores.outOf(score(), maxScore)
                + (isFinal() ? "" : " so far, with " + Scores.format(unmarkedPoints()) + " still to be marked by hand");
    }

    public Grade with(Submission other, Map<String, HandMark> marks) {
        return new Grade(other, assignment, maxScore, isGraded, outcomes, answers, marks, notes, flags);
    }

    public Grade withFlag(String flag) {
        List<String> more = Stream.concat(flags.stream(), Stream.of(flag)).toList();
        return new Grade(submission, assignment, maxScore, isGraded, outcomes, answers, handMarks, notes, more);
    }

    public Grade withoutScore(String reason) {
        return new Grade(submission, assignment, maxScore, false, List.of(), answers, handMarks, notes, flags)
                .withFlag("NOT GRADED (" + reason + ")");
    }
}
