package gridwalk;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import tech.tablesaw.api.ColumnType;
import tech.tablesaw.api.Table;
import tech.tablesaw.io.csv.CsvReadOptions;

/** A row of grades.csv, as another program's CSV reader sees it. */
public record GradeRow(String assignment, String score, String note) {
    /** Returns the marks by student. A score reads "4/10". */
    public static Map<String, GradeRow> readAll(Path out) {
        Table table = Table.read()
                .csv(CsvReadOptions.builder(out.resolve("grades.csv").toFile()).columnTypes(name -> ColumnType.STRING));
        Map<String, GradeRow> marks = new TreeMap<>();
        table.forEach(row -> marks.put(
                row.getString(0),
                new GradeRow(
                        row.getString("assignment"),
                        row.getString("score") + "/" + row.getString("max_score"),
                        row.getString("note"))));
        assertEquals(table.rowCount(), marks.size(), "a student has two rows");
        return marks;
    }
}
