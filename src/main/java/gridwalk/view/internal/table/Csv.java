package gridwalk.view.internal.table;

import com.univocity.parsers.csv.CsvWriterSettings;
import java.util.regex.Pattern;

/** What a spreadsheet needs to read a CSV file as it was meant. */
public final class Csv {
    /** Without it, Excel takes UTF-8 for the system's own encoding and garbles accents. */
    public static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

    private Csv() {}

    /** Returns settings under which a writer keeps each field as it is, and ends each row with {@code lineEnd}. */
    public static CsvWriterSettings settings(String lineEnd) {
        CsvWriterSettings settings = new CsvWriterSettings();
        settings.getFormat().setLineSeparator(lineEnd);
        settings.trimValues(false);
        settings.setSkipEmptyLines(false);
        settings.setNormalizeLineEndingsWithinQuotes(false);
        // Some countries' spreadsheets split a row at a semicolon or a tab, and could find a formula after it.
        settings.setQuotationTriggers('"', '\'', ';', '\t', '\r');
        return settings;
    }

    /** Guards against CSV injection. Quotes do not stop a spreadsheet running a formula; a leading apostrophe does. */
    public static String inert(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }
}
