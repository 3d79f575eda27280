package gridwalk.classroom.gradebook;

import gridwalk.classroom.platform.Platform;
import java.util.List;

/** Reads Moodle's grading worksheet, which is for one assignment, and in which a row begins {@code Participant 123}. */
final class MoodleSheet {
    private MoodleSheet() {}

    static SheetLayout layoutOf(SheetTable table) {
        if (!table.values(0).allMatch(id -> id.matches("\\D+\\d+"))) {
            return SheetLayout.NONE;
        }
        List<Integer> english = table.columnsTitled("Grade");
        List<Integer> candidates = english.isEmpty() ? table.columns(column -> holdsOnlyMarks(table, column)) : english;
        List<Column> columns = candidates.stream()
                .filter(column -> isMaximum(table, column + 1))
                .map(column -> columnAt(table, column))
                .toList();
        List<Integer> logins =
                table.columns(column -> table.values(column).allMatch(value -> value.matches("\\S+@\\S+")));
        return new SheetLayout(Platform.MOODLE, table.body(), 0, logins, List.of(1), columns);
    }

    private static boolean holdsOnlyMarks(SheetTable table, int column) {
        return table.values(column).allMatch(mark -> mark.matches("-?") || Points.isNumber(mark));
    }

    /** The maximum comes just after the marks, and is the same number in every row. */
    private static boolean isMaximum(SheetTable table, int column) {
        return table.values(column).allMatch(Points::isNumber)
                && table.values(column).distinct().count() == 1;
    }

    private static Column columnAt(SheetTable table, int index) {
        String maximum = table.body().get(0).get(index + 1);
        return new Column(index, table.title(index), table.title(index), "", Points.in(maximum, Platform.MOODLE));
    }
}
