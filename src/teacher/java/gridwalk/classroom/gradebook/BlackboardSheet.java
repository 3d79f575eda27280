package gridwalk.classroom.gradebook;

import gridwalk.classroom.platform.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Blackboard's Grade Center, in which a column is headed {@code Title [Total Pts: 10 Score] |123}. */
final class BlackboardSheet {
    private static final Pattern HEADER = Pattern.compile("(?s)(.*?) ?(\\[[^\\[]*\\]|) ?\\|(\\d+)");
    private static final Pattern NOT_POINTS = Pattern.compile("(?i)up to|Text|Letter|Percentage|Complete");

    private BlackboardSheet() {}

    static SheetLayout layoutOf(SheetTable table) {
        List<Column> columns = new ArrayList<>();
        for (int index = 0; index < table.header().width(); index++) {
            Matcher header = HEADER.matcher(table.title(index));
            if (header.matches() && !NOT_POINTS.matcher(header.group(2)).find()) {
                columns.add(new Column(
                        index,
                        header.group(),
                        header.group(1),
                        header.group(3),
                        Points.in(header.group(2), Platform.BLACKBOARD)));
            }
        }
        int username = table.columnsTitled("Username").stream().findFirst().orElse(2);
        List<Integer> logins = table.columns(
                column -> column == username || table.title(column).equals("Student ID"));
        List<Integer> names = table.columns(column -> column < username);
        return new SheetLayout(Platform.BLACKBOARD, table.body(), username, logins, names, columns);
    }
}
