package gridwalk.classroom.gradebook;

import gridwalk.classroom.gradebook.SheetFile.Row;
import gridwalk.classroom.platform.Platform;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where things are in a platform's sheet. Headers may be in any language, so a sheet is known by its shape.
 *
 * @param students the rows that stand for a student
 * @param id the column that holds the id of the platform's download, or the first column for Brightspace
 * @param logins the columns of usernames, addresses and the school's own ids
 * @param names the columns that together make a student's name
 * @param columns those that take points
 */
record SheetLayout(
        Platform platform,
        List<Row> students,
        int id,
        List<Integer> logins,
        List<Integer> names,
        List<Column> columns) {
    /** What a platform's reader finds in a sheet that is not its own. */
    static final SheetLayout NONE = new SheetLayout(Platform.NONE, List.of(), 0, List.of(), List.of(), List.of());

    static SheetLayout of(SheetTable table) {
        return Stream.of(
                        BrightspaceSheet.layoutOf(table),
                        BlackboardSheet.layoutOf(table),
                        CanvasSheet.layoutOf(table),
                        MoodleSheet.layoutOf(table))
                .filter(layout -> !layout.students.isEmpty() && !layout.columns.isEmpty())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("it must be a sheet that Canvas, Moodle, Blackboard"
                        + " or Brightspace exported, with its header first and a column for points"));
    }
}
