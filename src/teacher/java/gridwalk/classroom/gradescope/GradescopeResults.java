package gridwalk.classroom.gradescope;

import static java.util.stream.Collectors.joining;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.GsonBuilder;
import gridwalk.classroom.grading.Grade;
import gridwalk.classroom.grading.Outcome;
import gridwalk.classroom.master.Question;
import gridwalk.classroom.master.WrittenAnswer;
import gridwalk.classroom.shared.Scores;
import gridwalk.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gradescope's results.json. All its text is plain, and says so, since Gradescope would take the output for HTML.
 *
 * @param output what the student reads at once
 * @param extraData holds the flags. As a hidden test, they would also hide the student's total.
 */
record GradescopeResults(
        double score,
        String output,
        String outputFormat,
        String stdoutVisibility,
        List<Test> tests,
        Map<String, List<String>> extraData) {
    private static final String PLAIN = "text";
    private static final String AT_ONCE = "visible";

    /** The due date would be too soon, since some students hand in late. */
    private static final String WITH_THE_MARKS = "after_published";

    private static final String NEVER = "hidden";
    private static final int MAX_TEXT = 2_000;

    /** An entry in Gradescope's list of tests. One with no score is only a remark. */
    record Test(
            String name,
            @Nullable Double score,
            @Nullable Double maxScore,
            @Nullable String status,
            String output,
            String outputFormat,
            String visibility) {}

    static GradescopeResults of(Grade grade) {
        List<Test> tests = new ArrayList<>();
        grade.checksByPart().forEach((part, checks) -> checks.forEach(check -> tests.add(test(part, check))));
        for (WrittenAnswer answer : grade.answers()) {
            grade.checkBehind(answer)
                    .ifPresent(check -> addRemark(
                            tests,
                            answer.question().title(),
                            List.of(answer.text()),
                            check.isHidden() ? WITH_THE_MARKS : AT_ONCE));
        }
        // A note may tell what went wrong in a hidden check.
        addRemark(tests, "Notes", grade.notes(), WITH_THE_MARKS);
        return new GradescopeResults(
                grade.score(), overview(grade), PLAIN, NEVER, tests, Map.of("flags", grade.flags()));
    }

    static GradescopeResults ofNothingToGrade(String reason) {
        return new GradescopeResults(0, "Nothing was graded. " + reason, PLAIN, NEVER, List.of(), Map.of());
    }

    private static Test test(String part, Outcome check) {
        boolean isHidden = check.cell().isHidden();
        return new Test(
                part + (isHidden ? " (hidden check)" : " (visible check)"),
                check.points(),
                check.cell().points(),
                check.hasFullPoints() ? "passed" : "failed",
                Words.shortened((check.text() + "\n" + check.publicError()).strip(), MAX_TEXT),
                PLAIN,
                isHidden ? WITH_THE_MARKS : AT_ONCE);
    }

    private static void addRemark(List<Test> tests, String name, List<String> lines, String visibility) {
        if (!lines.isEmpty()) {
            tests.add(new Test(name, null, null, null, String.join("\n", lines), PLAIN, visibility));
        }
    }

    private static String overview(Grade grade) {
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add("Graded " + grade.submission().name() + " as " + grade.assignment() + ".");
        if (!grade.unmarked().isEmpty()) {
            paragraphs.add(
                    "Your teacher marks the other %s of the %s points by hand, so they are not in this score: %s."
                            .formatted(
                                    Scores.format(grade.unmarkedPoints()),
                                    Scores.format(grade.maxScore()),
                                    grade.unmarked().stream()
                                            .map(Question::title)
                                            .distinct()
                                            .collect(joining("; "))));
        }
        for (Outcome outcome : grade.outcomes()) {
            if (outcome.cell().isStudents() && !outcome.error().isEmpty()) {
                paragraphs.add(
                        "In " + outcome.cell().label() + ":\n" + Words.shortened(outcome.publicError(), MAX_TEXT));
            }
        }
        return String.join("\n\n", paragraphs);
    }

    String toJson() {
        return new GsonBuilder()
                .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
                .setPrettyPrinting()
                .create()
                .toJson(this);
    }
}
