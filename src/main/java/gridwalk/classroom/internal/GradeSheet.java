package gridwalk.classroom.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes grades as CSV that a spreadsheet reads as it was meant. */
final class GradeSheet {
    /** Without it, Excel takes UTF-8 for the system's own encoding and garbles accents. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private GradeSheet() {}

    static String of(List<Grade> grades) {
        return BYTE_ORDER_MARK + "student,assignment,score,max_score,note\r\n"
                + grades.stream().map(grade -> row(grade) + "\r\n").collect(joining());
    }

    private static String row(Grade grade) {
        return String.join(
                ",",
                text(grade.submission().student()),
                text(grade.assignment()),
                Grade.format(grade.score()),
                Grade.format(grade.maxScore()),
                text(String.join("; ", grade.notes())));
    }

    /** Quotes alone do not stop a spreadsheet from running a formula; a leading apostrophe does. */
    private static String text(String value) {
        String inert = value.matches("(?s)\\s*[=+@-].*") ? "'" + value : value;
        return '"' + inert.replace("\"", "\"\"") + '"';
    }
}
