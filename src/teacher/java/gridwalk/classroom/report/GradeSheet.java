package gridwalk.classroom.report;

import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import gridwalk.classroom.grading.Grade;
import gridwalk.classroom.shared.Scores;
import gridwalk.internal.Words;
import gridwalk.view.internal.table.Csv;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

/** Writes grades as CSV that a spreadsheet reads as it was meant. */
final class GradeSheet {
    private GradeSheet() {}

    static String of(Iterable<Grade> grades) {
        StringWriter sheet = new StringWriter().append(Csv.BYTE_ORDER_MARK);
        CsvWriterSettings settings = Csv.settings("\r\n");
        new CsvWriter(sheet, settings)
                .writeHeaders("student", "assignment", "score", "max_score", "note", "id", "late", "unmarked");
        settings.quoteIndexes(0, 1, 4, 5); // the columns of text
        CsvWriter csv = new CsvWriter(sheet, settings);
        for (Grade grade : grades) {
            csv.writeRow(
                    Csv.inert(grade.submission().student()),
                    Csv.inert(grade.assignment()),
                    grade.isGraded() ? Scores.format(grade.score()) : null,
                    Scores.format(grade.maxScore()),
                    Csv.inert(noteOn(grade)),
                    Csv.inert(grade.submission().id()),
                    grade.submission().isLate() ? "late" : null,
                    Scores.format(grade.unmarkedPoints()));
        }
        csv.close();
        return sheet.toString();
    }

    private static String noteOn(Grade grade) {
        List<String> notes = new ArrayList<>(grade.flags());
        if (!grade.unmarked().isEmpty()) {
            notes.add(0, "NOT FINAL (" + Words.count(grade.unmarked().size(), "part") + " still to be marked by hand)");
        }
        notes.addAll(grade.notes());
        return String.join("; ", notes);
    }
}
