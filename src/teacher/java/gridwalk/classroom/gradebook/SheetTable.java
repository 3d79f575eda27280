package gridwalk.classroom.gradebook;

import gridwalk.classroom.gradebook.SheetFile.Row;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sheet's header and the rows below it, with ways to look for a column. */
record SheetTable(Row header, List<Row> body) {
    static SheetTable of(List<Row> rows) {
        if (rows.size() < 2) {
            throw new IllegalArgumentException("it lists no students");
        }
        Row header = rows.get(0);
        for (Row row : rows) {
            // A separator inside a name that is not quoted would move the mark to the wrong column.
            if (IntStream.range(header.width(), row.width())
                    .anyMatch(column -> !row.get(column).isEmpty())) {
                throw new IllegalArgumentException("row %s has %s cells, but the header, which must come first, has %s"
                        .formatted(row.number(), row.width(), header.width()));
            }
        }
        return new SheetTable(header, rows.subList(1, rows.size()));
    }

    String title(int column) {
        return header.get(column);
    }

    Stream<String> values(int column) {
        return body.stream().map(row -> row.get(column));
    }

    List<Integer> columns(IntPredicate test) {
        return IntStream.range(0, header.width()).filter(test).boxed().toList();
    }

    List<Integer> columnsTitled(String pattern) {
        return columns(column -> title(column).matches("(?i)" + pattern));
    }
}
