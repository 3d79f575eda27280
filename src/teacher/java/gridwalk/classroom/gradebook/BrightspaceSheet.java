package gridwalk.classroom.gradebook;

import gridwalk.classroom.platform.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Brightspace's grades, in which a column is headed {@code Title Points Grade <Numeric MaxPoints:10>}. */
final class BrightspaceSheet {
    private static final Pattern HEADER = Pattern.compile("(?is)(.*?)( Points Grade(?: <.*>)?| <[^:]*:\\d.*>)");
    private static final String END_OF_LINE = "#";

    private BrightspaceSheet() {}

    static SheetLayout layoutOf(SheetTable table) {
        if (table.columns(column -> table.values(column).allMatch(END_OF_LINE::equals))
                .isEmpty()) {
            return SheetLayout.NONE;
        }
        List<Column> columns = new ArrayList<>();
        for (int index = 0; index < table.header().width(); index++) {
            Matcher header = HEADER.matcher(table.title(index));
            if (header.matches() && !header.group(1).endsWith("Scheme Symbol")) {
                columns.add(new Column(
                        index, header.group(), header.group(1), "", Points.in(header.group(2), Platform.BRIGHTSPACE)));
            }
        }
        int first = columns.isEmpty() ? 0 : columns.get(0).index();
        List<Integer> logins = table.columns(column -> column < first && isLogin(table, column));
        List<Integer> names = table.columnsTitled("(Last|First) Name");
        if (names.isEmpty()) {
            names = table.columns(column -> column < first && !logins.contains(column)).stream()
                    .limit(2)
                    .toList();
        }
        return new SheetLayout(Platform.BRIGHTSPACE, table.body(), 0, logins, names, columns);
    }

    private static boolean isLogin(SheetTable table, int column) {
        return table.title(column).matches("OrgDefinedId|Username")
                || table.values(column).anyMatch(value -> value.matches("#.*|.*@.*"));
    }
}
