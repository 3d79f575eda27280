package gridwalk.classroom.report;

import static gridwalk.view.internal.paint.Html.escape;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.math.Quantiles;
import gridwalk.classroom.grading.Grade;
import gridwalk.classroom.grading.Outcome;
import gridwalk.classroom.master.Question;
import gridwalk.classroom.master.WrittenAnswer;
import gridwalk.classroom.shared.Scores;
import gridwalk.internal.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One page for the teacher: for each assignment, the spread of marks, each part's success and the common mistakes. */
final class ClassSummary {
    private static final int MAX_MISTAKES = 12;
    private static final int MAX_BANDS = 12;
    private static final int BAR_PIXELS = 240;

    /** How the class did on one part. */
    private static final class Part {
        private double earned;
        private double available;
        private int marked;
        private int full;

        void add(double points, double most) {
            earned += points;
            available += most;
            marked++;
            full += points == most ? 1 : 0;
        }
    }

    private record Mistake(String part, String words) {}

    /** How the class did on one assignment. */
    private static final class Tally {
        private final List<Double> scores = new ArrayList<>();
        private final Map<String, Part> parts = new LinkedHashMap<>();
        private final Multiset<Mistake> mistakes = LinkedHashMultiset.create();
        private double maxScore;
        private int unfinished;
    }

    private final Map<String, Tally> tallies = new TreeMap<>();
    private int leftOut;

    void add(Grade grade) {
        if (grade.assignment().isEmpty() || !grade.isGraded()) {
            leftOut++;
            return;
        }
        Tally tally = tallies.computeIfAbsent(grade.assignment(), name -> new Tally());
        tally.maxScore = grade.maxScore();
        tally.scores.add(grade.score());
        tally.unfinished += grade.isFinal() ? 0 : 1;
        grade.checksByPart().forEach((part, checks) -> {
            tally.parts
                    .computeIfAbsent(part, name -> new Part())
                    .add(
                            checks.stream().mapToDouble(Outcome::points).sum(),
                            checks.stream()
                                    .mapToDouble(check -> check.cell().points())
                                    .sum());
            mistakeIn(checks).ifPresent(words -> tally.mistakes.add(new Mistake(part, words)));
        });
        for (WrittenAnswer answer : grade.answers()) {
            Question question = answer.question();
            Part part = tally.parts.computeIfAbsent(question.title() + ", by hand", name -> new Part());
            Optional.ofNullable(grade.handMarks().get(question.id()))
                    .ifPresent(mark -> part.add(mark.points(), question.points()));
        }
    }

    /** A student counts once in a part, however many of its checks they fail. */
    private static Optional<String> mistakeIn(List<Outcome> checks) {
        List<Outcome> failed =
                checks.stream().filter(check -> !check.hasFullPoints()).toList();
        if (failed.isEmpty()) {
            return Optional.empty();
        }
        boolean isOnlyHidden = checks.stream()
                        .anyMatch(check -> check.points() > 0 && !check.cell().isHidden())
                && failed.stream().allMatch(check -> check.cell().isHidden());
        return failed.stream()
                .flatMap(check -> check.mistake().stream())
                .findFirst()
                .or(() -> Optional.of(
                        isOnlyHidden ? "passes the visible check, but not the hidden one" : "another wrong answer"));
    }

    String html() {
        StringBuilder html = new StringBuilder();
        if (leftOut > 0) {
            html.append("<p>Left out, as no assignment or not graded: " + Words.count(leftOut, "file") + ".</p>");
        }
        tallies.forEach((name, tally) -> html.append(Page.heading(2, name))
                .append(overview(tally))
                .append(table("Marks", List.of("Points", "Submissions"), spread(tally)))
                .append(table("Parts", List.of("Part", "Points earned", "Full marks"), parts(tally)))
                .append(table("Commonest mistakes", List.of("Submissions", "Part", "Mistake"), mistakes(tally))));
        return Page.of("How the class did", html.toString());
    }

    private static String overview(Tally tally) {
        double mean =
                tally.scores.stream().mapToDouble(score -> score).average().orElseThrow();
        return "<p>" + Words.count(tally.scores.size(), "submission") + ". The mean is "
                + Scores.outOf(Math.round(10 * mean) / 10.0, tally.maxScore) + ", and the median "
                + Scores.format(Quantiles.median().compute(tally.scores)) + "."
                + (tally.unfinished == 0
                        ? ""
                        : " <b>Not final: parts of " + tally.unfinished + " are still to be marked by hand.</b>")
                + "</p>";
    }

    private static List<List<String>> spread(Tally tally) {
        int width = (int) Math.ceil(tally.maxScore / MAX_BANDS);
        List<List<String>> rows = new ArrayList<>();
        for (int band = (int) tally.maxScore / width; band >= 0; band--) {
            int least = band * width;
            long count = tally.scores.stream()
                    .filter(score -> score >= least && score < least + width)
                    .count();
            boolean isExact = least == tally.maxScore
                    || (width == 1 && tally.scores.stream().allMatch(score -> score % 1 == 0));
            String label = isExact ? "" + least : least + " to under " + (least + width);
            rows.add(List.of(label, bar((double) count / tally.scores.size()) + count));
        }
        return rows;
    }

    private static List<List<String>> parts(Tally tally) {
        List<List<String>> rows = new ArrayList<>();
        tally.parts.forEach((name, part) -> {
            double share = part.available == 0 ? 0 : part.earned / part.available;
            rows.add(
                    part.marked == 0
                            ? List.of(escape(name), "not marked yet", "")
                            : List.of(
                                    escape(name),
                                    bar(share) + Math.round(100 * share) + "%",
                                    part.full + " of " + part.marked));
        });
        return rows;
    }

    private static List<List<String>> mistakes(Tally tally) {
        return Multisets.copyHighestCountFirst(tally.mistakes).elementSet().stream()
                .limit(MAX_MISTAKES)
                .map(mistake ->
                        List.of("" + tally.mistakes.count(mistake), escape(mistake.part()), escape(mistake.words())))
                .toList();
    }

    private static String bar(double share) {
        return "<span class=\"bar\" style=\"width:" + Math.round(BAR_PIXELS * share) + "px\"></span>";
    }

    private static String table(String title, List<String> headers, List<List<String>> rows) {
        return rows.isEmpty()
                ? ""
                : Page.heading(3, title) + "<table class=\"tally\">" + row("th", headers)
                        + rows.stream().map(cells -> row("td", cells)).collect(joining()) + "</table>";
    }

    private static String row(String tag, List<String> cells) {
        return cells.stream()
                .map(cell -> "<" + tag + ">" + cell + "</" + tag + ">")
                .collect(joining("", "<tr>", "</tr>\n"));
    }
}
