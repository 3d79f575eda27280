package gridwalk.classroom.internal;

import static java.util.stream.Collectors.joining;

import gridwalk.internal.Csv;
import java.util.List;

/** Writes grades as CSV that a spreadsheet reads as it was meant. */
final class GradeSheet {
    private GradeSheet() {}

    static String of(List<Grade> grades) {
        return Csv.BYTE_ORDER_MARK + "student,assignment,score,max_score,note\r\n"
                + grades.stream().map(grade -> row(grade) + "\r\n").collect(joining());
    }

    private static String row(Grade grade) {
        return String.join(
                ",",
                Csv.quoted(grade.submission().student()),
                Csv.quoted(grade.assignment()),
                Grade.format(grade.score()),
                Grade.format(grade.maxScore()),
                Csv.quoted(String.join("; ", grade.notes())));
    }
}
