package gridwalk.classroom.gradebook;

import com.google.common.collect.Sets;
import gridwalk.classroom.gradebook.SheetFile.Cell;
import gridwalk.classroom.gradebook.SheetFile.Row;
import gridwalk.classroom.platform.DownloadName;
import gridwalk.classroom.platform.Platform;
import gridwalk.classroom.platform.Sender;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A platform's exported sheet, and the marks entered in it so far. Rows count students, from 0. */
public final class Gradebook {
    private final SheetFile file;
    private final SheetTable table;
    private final SheetLayout layout;
    private final Roster roster;
    private final char decimalSign;
    private final Map<Cell, String> entered = new HashMap<>();
    private final Set<Row> marked = new HashSet<>();

    /** Reads a sheet, or throws an {@link IllegalArgumentException} that says what is wrong with it. */
    public Gradebook(byte[] bytes) {
        this.file = new SheetFile(bytes);
        this.table = SheetTable.of(file.rows());
        this.layout = SheetLayout.of(table);
        this.roster = new Roster(layout);
        this.decimalSign = decimalSign(file, layout.columns().get(0).index());
    }

    /** Copies the sheet's first decimal separator. If it has none, semicolons between cells imply decimal commas. */
    private static char decimalSign(SheetFile file, int firstColumn) {
        boolean isComma = file.rows().stream()
                .flatMap(row -> row.cells().stream().skip(firstColumn))
                .map(cell -> cell.text().strip())
                .filter(text -> text.matches("\\d+[.,](?!\\d{3}$)\\d+"))
                .findFirst()
                .map(number -> number.contains(","))
                .orElse(file.delimiter() == ';');
        return isComma ? ',' : '.';
    }

    public Platform platform() {
        return layout.platform();
    }

    public List<Column> columns() {
        return layout.columns();
    }

    public Roster roster() {
        return roster;
    }

    /** Enters a mark, to two decimals, or returns why not. A mark that is already there may be the teacher's own. */
    public Optional<String> enter(int student, Column column, double points) {
        Row row = layout.students().get(student);
        if (column.index() >= row.width()) {
            return Optional.of("row " + row.number() + " ends before the column");
        }
        BigDecimal mark =
                BigDecimal.valueOf(points).setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
        String number = mark.toPlainString().replace('.', decimalSign);
        String present = row.get(column.index());
        // Blackboard writes a phrase such as "Needs Grading" where there is no mark yet.
        if (present.matches(platform() == Platform.BLACKBOARD ? "-?|\\D+ \\D+" : "-?")) {
            entered.put(row.cells().get(column.index()), number);
        } else if (!Points.isNumber(present) || Points.in(present, platform()).orElseThrow() != mark.doubleValue()) {
            return Optional.of("the sheet already has " + present + "; empty that cell to have " + number + " entered");
        }
        marked.add(row);
        return Optional.empty();
    }

    /** Returns the name under which the platform takes, from a zip, a page about the file at this path. */
    public Optional<String> feedbackName(int student, Sender sender, String path) {
        DownloadName work = DownloadName.of(path);
        String id = roster.idOf(student);
        // Canvas and Moodle look for the ids between underscores, so the name holds neither underscores nor digits.
        String name = sender.student().replaceAll("[^\\p{L}\\p{M}]+", " ").strip();
        if (platform() == Platform.MOODLE) {
            // Where there are teams, Moodle takes the number for a group's, which only its own download gives.
            boolean hasTeams = !table.columnsTitled("Group").isEmpty();
            return Optional.of(work.platform() == Platform.MOODLE ? work.id() : hasTeams ? "" : id)
                    .filter(number -> !number.isEmpty())
                    .map(number -> "%s_%s_assignsubmission_file/feedback.html".formatted(name, number));
        }
        if (work.platform() == Platform.CANVAS && !work.attachment().isEmpty()) {
            return Optional.of("%s_%s_%s_feedback.html".formatted(name, id, work.attachment()));
        }
        return work.platform() == Platform.BRIGHTSPACE
                ? Optional.of(DownloadName.besideInBrightspace(path, "feedback.html"))
                : Optional.empty();
    }

    /**
     * Returns the sheet to import. Canvas takes every cell that differs from its own for a change, even a blank one. So
     * it gets only our columns and the students whom we marked, and an old export cannot undo a newer mark elsewhere.
     */
    public byte[] bytes(Collection<Column> ours) {
        if (platform() != Platform.CANVAS) {
            return file.with(entered);
        }
        Set<Row> others = Sets.difference(Set.copyOf(layout.students()), marked);
        List<Integer> columns = Stream.concat(
                        CanvasSheet.studentColumns(table, layout).boxed(),
                        ours.stream().map(Column::index))
                .sorted()
                .distinct()
                .toList();
        return file.excerpt(
                file.rows().stream().filter(row -> !others.contains(row)).toList(), columns, entered);
    }
}
