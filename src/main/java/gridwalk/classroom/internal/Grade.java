package gridwalk.classroom.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;

/**
 * The result of one submission.
 *
 * @param assignment empty if the file is no assignment
 */
record Grade(Submission submission, String assignment, double maxScore, List<Outcome> outcomes, List<String> notes) {
    double score() {
        return outcomes.stream().mapToDouble(Outcome::points).sum();
    }

    Grade withNote(String note) {
        return new Grade(
                submission,
                assignment,
                maxScore,
                outcomes,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    /** Returns "7.5 of 10". */
    static String outOf(double points, double max) {
        return format(points) + " of " + format(max);
    }

    /** Returns points with no needless decimals, the same in every locale. */
    static String format(double points) {
        return BigDecimal.valueOf(points)
                .setScale(4, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
