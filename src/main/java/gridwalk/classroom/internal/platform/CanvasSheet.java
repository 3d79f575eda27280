package gridwalk.classroom.internal.platform;

import gridwalk.classroom.internal.platform.SheetFile.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Canvas's gradebook, in which a column is headed {@code Title (123)} and a row gives the points possible. */
final class CanvasSheet {
    private static final Pattern HEADER = Pattern.compile("(?s)(.*) \\((\\d+)\\)");

    private CanvasSheet() {}

    static Layout layoutOf(Table table) {
        int id = table.title(2).equalsIgnoreCase("ID") ? 2 : 1; // The name may take two columns.
        List<Row> students =
                table.body().stream().filter(row -> row.get(id).matches("\\d+")).toList();
        Optional<Row> pointsPossible = table.body().stream()
                .filter(row -> row.get(id).isEmpty() && !row.get(0).isEmpty())
                .findFirst();
        List<Column> columns = new ArrayList<>();
        for (int index : table.columns(column -> column > id)) {
            Matcher header = HEADER.matcher(table.title(index));
            String possible = pointsPossible.map(row -> row.get(index)).orElse("");
            OptionalDouble maximum = Points.in(possible, Platform.CANVAS);
            boolean isReadOnly = maximum.isEmpty() && !possible.isEmpty();
            if (header.matches() && !isReadOnly) {
                columns.add(new Column(index, header.group(), header.group(1), header.group(2), maximum));
            }
        }
        List<Integer> names = table.columns(column -> column < id);
        return new Layout(Platform.CANVAS, students, id, table.columnsTitled("SIS .* ID"), names, columns);
    }
}
