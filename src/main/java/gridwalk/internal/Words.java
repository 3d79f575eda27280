package gridwalk.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** Numbers and lists as English text, the same in every locale. */
public final class Words {
    private Words() {}

    /** Returns a count with its thousands separated: "2,016". */
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Returns a count and a noun that agrees with it: "1 square", "2,016 squares". */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Returns a number with at most two decimals, and no needless ones: "7", "7.5". */
    public static String decimal(double number) {
        return BigDecimal.valueOf(number)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Returns "a", "a and b" or "a, b and c". */
    public static String list(List<?> items) {
        List<String> texts = items.stream().map(String::valueOf).toList();
        if (texts.size() < 2) {
            return String.join("", texts);
        }
        int last = texts.size() - 1;
        return String.join(", ", texts.subList(0, last)) + " and " + texts.get(last);
    }

    /** Returns "the sums of row 2, of column 1 and of …", since "row 2, column 1" would read as one cell. */
    public static String sumsOf(List<String> lines) {
        return (lines.size() == 1 ? "the sum " : "the sums ")
                + list(lines.stream().map(line -> "of " + line).toList());
    }

    /** Returns the numbers joined by single spaces. */
    public static String spaced(int[] numbers) {
        StringBuilder text = new StringBuilder(); // A stream here would be a third of the time of some checks.
        for (int number : numbers) {
            text.append(text.isEmpty() ? "" : " ").append(number);
        }
        return text.toString();
    }

    /** Returns the text, cut off with an ellipsis if it has more than {@code limit} characters. */
    public static String shortened(String text, int limit) {
        return text.length() <= limit ? text : text.substring(0, limit) + "…";
    }

    /** Returns the text with its first letter in upper case. */
    public static String capitalized(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
