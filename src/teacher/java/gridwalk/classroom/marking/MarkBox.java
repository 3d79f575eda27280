package gridwalk.classroom.marking;

import com.google.common.base.CharMatcher;
import gridwalk.classroom.shared.Refusal;
import gridwalk.classroom.shared.Scores;
import gridwalk.internal.Words;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a teacher typed under an answer. */
record MarkBox(String points, String comment) {
    static final String EMPTY = "Points: \nComment: ";

    private static final Pattern LABEL = Pattern.compile("(?i)\\s*(points?|comments?)\\s*:");
    private static final Pattern COMMENT_LABEL = Pattern.compile("(?i)\\bcomments?\\s*:");
    private static final String NUMBER = "\\d*[.,]?\\d+";
    private static final Pattern POINTS = Pattern.compile("(?i)(?=[\\d.,]*[\\d½¼¾])(?<whole>" + NUMBER + ")?"
            + "(?<fraction> ?[½¼¾]| 1/2| 1/4| 3/4)?"
            + "(?: ?(?:/|of|out of) ?(?<most>" + NUMBER + "))?"
            + "(?: ?(?:points?|pts?|marks?))?\\.?");
    private static final Map<String, Double> FRACTIONS =
            Map.of("½", 0.5, "1/2", 0.5, "¼", 0.25, "1/4", 0.25, "¾", 0.75, "3/4", 0.75);

    /** Returns whether a cell that the teacher added is meant as a box. */
    static boolean isLabelled(String text) {
        return LABEL.matcher(text).lookingAt();
    }

    static MarkBox of(String text) {
        String[] halves = COMMENT_LABEL.split(text, 2);
        String points = LABEL.matcher(halves[0]).replaceFirst("");
        return new MarkBox(
                CharMatcher.whitespace().trimAndCollapseFrom(points, ' '), halves.length > 1 ? halves[1].strip() : "");
    }

    boolean isEmpty() {
        return points.isEmpty() && comment.isEmpty();
    }

    /** Refuses points that could mean two things, or that a question worth {@code most} cannot give. */
    HandMark mark(double most) throws Refusal {
        if (points.isEmpty()) {
            throw new Refusal("there is a comment, but no points");
        }
        Matcher typed = POINTS.matcher(points);
        if (typed.matches() && (typed.group("most") == null || number(typed.group("most")) == most)) {
            double whole = typed.group("whole") == null ? 0 : number(typed.group("whole"));
            String fraction = typed.group("fraction") == null ? "" : typed.group("fraction");
            double given = whole + FRACTIONS.getOrDefault(fraction.strip(), 0.0);
            if (given <= most) {
                return new HandMark(given, comment);
            }
        }
        throw new Refusal("Points = \"" + Words.shortened(points, 40) + "\", but it must be a number from 0 to "
                + Scores.format(most) + ", such as 0.5");
    }

    private static double number(String digits) {
        return Double.parseDouble(digits.replace(',', '.'));
    }
}
