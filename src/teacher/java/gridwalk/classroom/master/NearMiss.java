package gridwalk.classroom.master;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Recognises a line that was meant to keep something private, but is no mark. Case, punctuation and a slip in a word
 * do not count: a line is reduced to its <em>shape</em>, a letter for each word. So "Writen answer - 2 pts" is WANP.
 */
final class NearMiss {
    /** Each entry is a letter, and then the words that it stands for. Any other word is an x. */
    private static final List<List<String>> VOCABULARY = List.of(
            List.of("H", "hidden", "hide", "secret", "private", "invisible"),
            List.of("V", "visible"),
            List.of("C", "check", "checks", "test", "tests"),
            List.of("W", "written", "model"),
            List.of("A", "answer", "proof", "response"),
            List.of("S", "solution"),
            List.of("M", "marked", "graded", "hand"),
            List.of("P", "point", "points", "pt", "pts", "p", "mark", "marks"),
            List.of("B", "begin", "begins", "start", "end", "ends"),
            List.of("N", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "half"),
            List.of("", "a", "an", "the", "is", "by", "of", "for", "worth", "part", "question"));

    /** A shorter word is one slip away from too many others. */
    private static final int MIN_MISSPELT = 5;

    private static final Splitter WORDS = Splitter.onPattern(
                    "</?\\w+>|[^\\p{L}\\d]|(?<=\\d)(?=\\p{L})|(?<=hidden|written)(?=check|test|answer)")
            .omitEmptyStrings();

    /** Matches where a label such as "Model answer" ends, and a sentence about it may begin. */
    private static final Pattern AFTER_LABEL = Pattern.compile("(?<=\\p{L})\\W*(?:[:(.,=–—]| -).*");

    private static final String POINTS = "N*(?:NP|PN).*";
    private static final Pattern LABEL_AND_POINTS =
            Pattern.compile("N*(?:[HVCWASM]+|[HW]x|x[CA])" + POINTS + "|N+P[HVCWASM]+");
    private static final Pattern PRIVATE_CHECK = Pattern.compile("(?=.*NP)[xN]{0,3}P?HC.*");
    private static final Pattern PRIVATE_TEXT = Pattern.compile("(?=.*NP)[xN]{0,3}P?[WH][AS].*");
    private static final Pattern PLAINLY_PRIVATE_TEXT = Pattern.compile("N*[WH][AS]" + POINTS);
    private static final Pattern REGION = Pattern.compile("B(?:S|HC?)|(?:S|HC?)B");

    private NearMiss() {}

    /**
     * Only a comment, or a line that is no Java, can be meant as a mark.
     *
     * @param isFirst whether the line stands where a mark would, in a cell that has none
     */
    static boolean isInCode(String line, boolean isFirst) {
        String remark = line.replaceFirst("^[^\"]*?(?=//|/\\*)", "").strip();
        if (!remark.matches("[/#*].*|[^;={}\"]*\\d\\h*\\p{L}+\\W*") || remark.matches("\\w.*;")) {
            return false;
        }
        String shape = shapeOf(remark);
        return (LABEL_AND_POINTS.matcher(shape).matches() && (isFirst || shape.matches("N*P?[HW].*")))
                || PRIVATE_CHECK.matcher(shape).matches()
                || REGION.matcher(shape).matches()
                || (isFirst && labelOf(remark).matches("HC?N?"));
    }

    /**
     * Headings and lists often say what a part is worth, so they must come nearer to a mark than other lines.
     *
     * @param isQuestion whether the next cell is marked as the answer, so that this one may well speak of it
     */
    static boolean isInText(String line, boolean isFirst, boolean isQuestion) {
        String shape = shapeOf(line);
        boolean isHeading = line.strip().startsWith("#");
        if (line.matches("\\s*(?:[-*+]\\s|\\d+\\.\\s|\\|).*")) {
            return isFirst && !isQuestion && PLAINLY_PRIVATE_TEXT.matcher(shape).matches();
        }
        if (isQuestion) {
            return !isHeading && PLAINLY_PRIVATE_TEXT.matcher(shape).matches();
        }
        return PLAINLY_PRIVATE_TEXT.matcher(shape).matches()
                || labelOf(line).matches("[WH][AS]N?")
                || REGION.matcher(shape).matches()
                || (isFirst
                        && !isHeading
                        && (PRIVATE_TEXT.matcher(shape).matches()
                                || (LABEL_AND_POINTS.matcher(shape).matches() && !shape.startsWith("x"))));
    }

    /** A plural, as in the heading "Written answers", names a section and not a cell. */
    private static String labelOf(String line) {
        String label = AFTER_LABEL.matcher(line).replaceFirst("");
        return label.matches("(?i).*(answer|solution)s\\W*") ? "" : shapeOf(label);
    }

    private static String shapeOf(String line) {
        return WORDS.splitToStream(line.toLowerCase(Locale.ROOT))
                .map(NearMiss::letterOf)
                .collect(joining());
    }

    private static String letterOf(String word) {
        if (word.matches("\\d+")) {
            return "N";
        }
        return VOCABULARY.stream()
                .filter(entry -> entry.contains(word))
                .findFirst()
                .or(() -> VOCABULARY.stream()
                        .filter(entry -> entry.stream().anyMatch(known -> isSlipFor(word, known)))
                        .findFirst())
                .map(entry -> entry.get(0))
                .orElse("x");
    }

    /** Two words that differ by one letter added, dropped, changed or moved become equal when each loses at most one. */
    private static boolean isSlipFor(String word, String known) {
        return known.length() >= MIN_MISSPELT
                && Math.abs(word.length() - known.length()) <= 1
                && !Collections.disjoint(shortenings(word), shortenings(known));
    }

    private static Set<String> shortenings(String word) {
        return IntStream.rangeClosed(0, word.length())
                .mapToObj(at -> word.substring(0, at) + word.substring(Math.min(at + 1, word.length())))
                .collect(toSet());
    }
}
