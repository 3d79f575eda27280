package gridwalk.classroom.gradebook;

import gridwalk.classroom.platform.Platform;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads points from a sheet, which does not say whether its decimal sign is a point or a comma. */
final class Points {
    private static final Pattern NUMBER = Pattern.compile("\\d++(?:[\\h'’]\\d{3})*+(?:[.,]\\d++)*+");

    private Points() {}

    static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    /** Reads the first number in a text. Only Moodle writes three decimals, and only the others group thousands. */
    static OptionalDouble in(String text, Platform platform) {
        Matcher match = NUMBER.matcher(text);
        if (!match.find()) {
            return OptionalDouble.empty();
        }
        String number = match.group().replace(',', '.').replaceAll("[^\\d.]", "");
        boolean isWhole = platform != Platform.MOODLE && number.matches("[1-9]\\d{0,2}\\.\\d{3}");
        return OptionalDouble.of(Double.parseDouble(number.replaceAll(isWhole ? "\\." : "\\.(?=.*\\.)", "")));
    }
}
