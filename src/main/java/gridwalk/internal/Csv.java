package gridwalk.internal;

/** What a spreadsheet needs to read a CSV file as it was meant. */
public final class Csv {
    /** Without it, Excel takes UTF-8 for the system's own encoding and garbles accents. */
    public static final String BYTE_ORDER_MARK = "\uFEFF";

    private Csv() {}

    /** Returns text as a field. Quotes alone do not stop a spreadsheet from running a formula; an apostrophe does. */
    public static String quoted(String text) {
        String inert = text.matches("(?s)\\s*[=+@-].*") ? "'" + text : text;
        return '"' + inert.replace("\"", "\"\"") + '"';
    }
}
