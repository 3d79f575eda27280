package gridwalk.classroom.internal.platform;

import gridwalk.classroom.internal.platform.SheetFile.Row;
import java.util.List;

/** Reads Moodle's grading worksheet, which is for one assignment, and in which a row begins {@code Participant 123}. */
final class MoodleSheet {
    private MoodleSheet() {}

    static Layout layoutOf(Table table) {
        List<Row> students = table.values(0).allMatch(id -> id.matches("\\D+\\d+")) ? table.body() : List.of();
        List<Integer> english = table.columnsTitled("Grade");
        List<Column> columns =
                table
                        .columns(index -> (english.isEmpty() || english.contains(index)) && holdsMarks(table, index))
                        .stream()
                        .map(index -> columnAt(table, index))
                        .toList();
        List<Integer> logins =
                table.columns(column -> table.values(column).allMatch(value -> value.matches("\\S+@\\S+")));
        return new Layout(Platform.MOODLE, students, 0, logins, List.of(1), columns);
    }

    /** The marks come just before the maximum, which is the same number in every row. */
    private static boolean holdsMarks(Table table, int column) {
        List<String> maxima = table.values(column + 1).distinct().toList();
        return maxima.size() == 1
                && Points.isNumber(maxima.get(0))
                && table.values(column).allMatch(mark -> mark.matches("-?") || Points.isNumber(mark));
    }

    private static Column columnAt(Table table, int index) {
        String maximum = table.body().get(0).get(index + 1);
        return new Column(index, table.title(index), table.title(index), "", Points.in(maximum, Platform.MOODLE));
    }
}
