package gridwalk.classroom.report;

import static gridwalk.view.internal.paint.Html.escape;
import static java.util.stream.Collectors.joining;

import gridwalk.classroom.grading.Grade;
import gridwalk.classroom.grading.Outcome;
import gridwalk.classroom.marking.HandMark;
import gridwalk.classroom.marking.MarkdownHtml;
import gridwalk.classroom.master.Question;
import gridwalk.classroom.master.WrittenAnswer;
import gridwalk.classroom.shared.Scores;
import gridwalk.exercise.internal.program.ProgramCell;
import gridwalk.internal.Words;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A page for the student: each part's verdicts, questions, answers and comments, then the code that was graded. It shows no check's code,
 * no model answer and no flag.
 */
final class FeedbackPage {
    private static final int MAX_TEXT = 20_000;
    private static final int MAX_ERROR = 2_000;

    /** A student may leave the handout's placeholder above or below an answer. */
    private static final Pattern STUB = Pattern.compile("(?m)^YOUR ANSWER HERE\\h*");

    private FeedbackPage() {}

    static String of(Grade grade) {
        String assignment = grade.assignment().isEmpty() ? "No assignment" : grade.assignment();
        String notes = grade.notes().stream()
                .map(note -> "<li>" + escape(note) + "</li>")
                .collect(joining());
        String written =
                grade.answers().stream().map(answer -> written(answer, grade)).collect(joining());
        String code = grade.outcomes().stream()
                .filter(outcome -> outcome.cell().isStudents())
                .map(FeedbackPage::code)
                .collect(joining());
        return Page.of(
                grade.submission().student(),
                "<p>" + escape(assignment) + ": <b>" + grade.total() + (grade.isFinal() ? " points" : "")
                        + "</b></p>\n<ul>" + notes + "</ul>"
                        + section("Checks", checks(grade))
                        + section("Marked by hand", written)
                        + section("Your code", code));
    }

    private static String section(String title, String html) {
        return html.isEmpty() ? "" : Page.heading(2, title) + html;
    }

    private static String checks(Grade grade) {
        StringBuilder html = new StringBuilder();
        grade.checksByPart().forEach((part, checks) -> {
            double points = checks.stream().mapToDouble(Outcome::points).sum();
            double most =
                    checks.stream().mapToDouble(check -> check.cell().points()).sum();
            html.append(Page.heading(3, part + ": " + Scores.outOf(points, most)));
            for (Outcome check : checks) {
                String kind = check.cell().isHidden() ? "Hidden check: " : "Visible check: ";
                html.append(Page.heading(
                        4, kind + Scores.outOf(check.points(), check.cell().points())));
                html.append(check.html()).append(error(check));
            }
        });
        return html.toString();
    }

    private static String written(WrittenAnswer answer, Grade grade) {
        Question question = answer.question();
        Optional<HandMark> mark = Optional.ofNullable(grade.handMarks().get(question.id()));
        String points = mark.map(given -> Scores.outOf(given.points(), question.points()))
                .orElse("not marked yet");
        // The part's own heading stands above the question already.
        String asked = question.handedOut().replaceFirst("(?m)^#+[ \\t]+" + Pattern.quote(question.title()) + ".*", "");
        String prose = answer.misplaced() + "\n\n" + (question.isCode() ? "" : answer.text());
        return Page.heading(3, question.title() + ": " + points)
                + markdown("question", MarkdownHtml.ofQuestion(asked))
                + markdown(
                        "answer",
                        MarkdownHtml.ofAnswer(STUB.matcher(prose).replaceAll("").strip()))
                + (grade.checkBehind(answer).isPresent() ? block("code", answer.text(), MAX_TEXT) : "")
                + block("comment", mark.map(HandMark::comment).orElse(""), MAX_TEXT);
    }

    private static String markdown(String style, String html) {
        return html.isEmpty() ? "" : "<div class=\"markdown " + style + "\">" + html + "</div>\n";
    }

    /** A program is graded in a cell, whose first line is not part of the file. */
    private static String code(Outcome outcome) {
        Optional<ProgramCell> program = ProgramCell.in(outcome.cell().source());
        return Page.heading(
                        3, program.map(ProgramCell::file).orElse(outcome.cell().label()))
                + block(
                        "code",
                        program.map(ProgramCell::source).orElse(outcome.cell().source()),
                        MAX_TEXT)
                + error(outcome);
    }

    private static String error(Outcome outcome) {
        return outcome.error().isEmpty() ? "" : block("error", outcome.publicError(), MAX_ERROR);
    }

    private static String block(String style, String text, int limit) {
        return text.isEmpty()
                ? ""
                : "<pre class=\"" + style + "\">" + escape(Words.shortened(text, limit)) + "</pre>\n";
    }
}
