package gridwalk.classroom.grading;

import gridwalk.classroom.marking.HandMark;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.master.Question;
import gridwalk.classroom.master.WrittenAnswer;
import gridwalk.classroom.shared.Scores;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The result of one submission.
 *
 * @param assignment empty if the file is no assignment
 * @param isGraded false if grading itself failed, so that there is no score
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
        List<WrittenAnswer> answers = assignment.writtenAnswersIn(work.notebook());
        return new Grade(
                submission,
                assignment.name(),
                assignment.maxScore(),
                isGraded,
                outcomes,
                answers,
                Map.of(),
                notes,
                flags);
    }

    /** Returns the points so far, which are all of them only if {@link #isFinal}. */
    public double score() {
        return outcomes.stream().mapToDouble(Outcome::points).sum()
                + handMarks.values().stream().mapToDouble(HandMark::points).sum();
    }

    /** Returns the checks' outcomes by the heading that they stand under, in the order of the assignment. */
    public Map<String, List<Outcome>> checksByPart() {
        return outcomes.stream()
                .filter(Outcome::isCheck)
                .collect(Collectors.groupingBy(
                        check -> check.cell().part().isEmpty()
                                ? check.cell().id()
                                : check.cell().part(),
                        LinkedHashMap::new,
                        Collectors.toList()));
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
