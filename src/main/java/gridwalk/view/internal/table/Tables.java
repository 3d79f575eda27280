package gridwalk.view.internal.table;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.knight.Armies;
import gridwalk.knight.Numbering;
import gridwalk.knight.Point;
import gridwalk.knight.Walk;
import gridwalk.magic.Completion;
import gridwalk.magic.CompletionStep;
import gridwalk.magic.Line;
import gridwalk.magic.MagicReport;
import gridwalk.magic.MagicSearch;
import gridwalk.torus.Fill;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Turns boards and steps into tablesaw tables. */
public final class Tables {
    /** A generous guess at the memory that one row takes while its table is built. */
    private static final int BYTES_A_ROW = 48;

    private Tables() {}

    public static Table of(Grid grid) {
        requireRoom((long) grid.rows() * grid.columns());
        IntColumn rows = IntColumn.create("row");
        IntColumn columns = IntColumn.create("column");
        // In an IntColumn, the lowest int would mean "missing".
        boolean needsLongs = grid.find(Integer.MIN_VALUE).isPresent();
        Column<?> numbers = needsLongs ? LongColumn.create("number") : IntColumn.create("number");
        IntConsumer append = numbers instanceof LongColumn longs ? longs::append : ((IntColumn) numbers)::append;
        grid.cells().forEach(cell -> {
            rows.append(cell.row());
            columns.append(cell.column());
            grid.at(cell).ifPresentOrElse(append, numbers::appendMissing);
        });
        return Table.create("Cells", rows, columns, numbers);
    }

    public static Table of(Fill fill) {
        requireRoom(fill.count());
        IntColumn rows = IntColumn.create("row").append(fill.rule().start().row());
        IntColumn columns =
                IntColumn.create("column").append(fill.rule().start().column());
        StringColumn moves = StringColumn.create("move", "start");
        fill.steps().limit(fill.count() - 1L).forEach(step -> {
            Cell cell = step.cell().orElseThrow();
            rows.append(cell.row());
            columns.append(cell.column());
            moves.append(step.taken().isEmpty() ? "step" : "break");
        });
        return Table.create("Steps", counting("number", fill.count()), rows, columns, moves);
    }

    public static Table of(MagicSearch search) {
        IntColumn tests = IntColumn.create("test");
        IntColumn gaps = IntColumn.create("gap");
        StringColumn squares = StringColumn.create("permutation");
        IntColumn centres = IntColumn.create("centre");
        int previous = 0;
        for (MagicSearch.Find find : search.finds()) {
            tests.append(find.tested());
            gaps.append(find.tested() - previous);
            squares.append(Words.spaced(find.square().numbers().toArray()));
            centres.append(find.square().get(1, 1));
            previous = find.tested();
        }
        return Table.create("Finds", tests, gaps, squares, centres);
    }

    public static Table of(MagicReport report) {
        StringColumn names = StringColumn.create("line");
        LongColumn sums = LongColumn.create("sum");
        BooleanColumn right = BooleanColumn.create("right");
        Set<Line> open = Set.copyOf(report.openLines());
        report.lines().forEach(line -> {
            names.append(line.name());
            sums.append(line.sum());
            if (open.contains(line)) {
                right.appendMissing();
            } else {
                right.append(line.sum() == report.target());
            }
        });
        return Table.create("Lines", names, sums, right);
    }

    public static Table of(Walk walk) {
        requireRoom(walk.length());
        return Table.create(
                "Walk",
                counting("square", walk.length()),
                LongColumn.create("number", walk.sequence()),
                IntColumn.create("x", walk.xs()),
                IntColumn.create("y", walk.ys()));
    }

    public static Table of(Armies armies) {
        requireRoom(armies.size());
        IntColumn numbers = IntColumn.create("number");
        IntColumn xs = IntColumn.create("x");
        IntColumn ys = IntColumn.create("y");
        IntColumn holders = IntColumn.create("army");
        for (int number = 1; number <= armies.size(); number++) {
            Point square = Numbering.SPIRAL.locate(number);
            OptionalInt army = armies.armyAt(square.x(), square.y());
            if (army.isPresent()) {
                numbers.append(number);
                xs.append(square.x());
                ys.append(square.y());
                holders.append(army.getAsInt());
            }
        }
        return Table.create("Pieces", numbers, xs, ys, holders);
    }

    public static Table of(Completion completion) {
        StringColumn kinds = StringColumn.create("kind");
        IntColumn rows = IntColumn.create("row");
        IntColumn columns = IntColumn.create("column");
        DoubleColumn numbers = DoubleColumn.create("number");
        StringColumn lines = StringColumn.create("lines");
        for (CompletionStep step : completion.steps()) {
            kinds.append(step.kind().name());
            rows.append(step.cell().row());
            columns.append(step.cell().column());
            numbers.append(step.kind() == CompletionStep.Kind.EXHAUSTED ? Double.NaN : step.number());
            lines.append(Words.list(step.lines()));
        }
        return Table.create("Steps", kinds, rows, columns, numbers, lines);
    }

    private static IntColumn counting(String name, int last) {
        return IntColumn.create(name, IntStream.rangeClosed(1, last));
    }

    private static void requireRoom(long rows) {
        Require.memory("a table of " + Words.count(rows, "row"), BYTES_A_ROW * rows, "tabulate a smaller run");
    }
}
