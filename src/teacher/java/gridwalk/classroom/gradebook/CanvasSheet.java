package gridwalk.classroom.gradebook;

import gridwalk.classroom.gradebook.SheetFile.Row;
import gridwalk.classroom.platform.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads Canvas's gradebook, in which a column is headed {@code Title (123)} and a row gives the points possible. */
final class CanvasSheet {
    private static final Pattern HEADER = Pattern.compile("(?s)(.*) \\((\\d+)\\)");

    /** A total has "(read only)", in the teacher's language, in place of its points. */
    private static final Pattern READ_ONLY = Pattern.compile("\\p{Ps}.*");

    private CanvasSheet() {}

    static SheetLayout layoutOf(SheetTable table) {
        int id = table.title(2).equalsIgnoreCase("ID") ? 2 : 1; // The name may take two columns.
        if (!table.title(id).equalsIgnoreCase("ID")) {
            return SheetLayout.NONE;
        }
        List<Row> students =
                table.body().stream().filter(row -> row.get(id).matches("\\d+")).toList();
        Optional<Row> pointsPossible = table.body().stream()
                .filter(row -> row.get(id).isEmpty() && !row.get(0).isEmpty())
                .findFirst();
        List<Column> columns = new ArrayList<>();
        for (int index : table.columns(column -> column > id)) {
            Matcher header = HEADER.matcher(table.title(index));
            String possible = pointsPossible.map(row -> row.get(index)).orElse("");
            if (header.matches() && !READ_ONLY.matcher(possible).matches()) {
                columns.add(new Column(
                        index, header.group(), header.group(1), header.group(2), maximum(possible, header.group())));
            }
        }
        List<Integer> names = table.columns(column -> column < id);
        return new SheetLayout(Platform.CANVAS, students, id, table.columnsTitled("SIS .* ID"), names, columns);
    }

    /** Returns the columns that say who a student is. The teacher's own, such as notes, come after the section. */
    static IntStream studentColumns(SheetTable table, SheetLayout layout) {
        return IntStream.rangeClosed(
                0,
                table.columnsTitled("Section").stream()
                        .findFirst()
                        .orElse(layout.columns().get(0).index() - 1));
    }

    private static OptionalDouble maximum(String possible, String header) {
        if (!possible.isEmpty() && !Points.isNumber(possible)) {
            throw new IllegalArgumentException(
                    "%s has %s points possible, but that must be a plain number".formatted(header, possible));
        }
        return Points.in(possible, Platform.CANVAS);
    }
}
