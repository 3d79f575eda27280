package gridwalk.classroom.internal.platform;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gridwalk.classroom.internal.platform.SheetFile.Cell;
import gridwalk.classroom.internal.platform.SheetFile.Row;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A platform's exported sheet: which row is whose, and the marks entered so far. Rows count students, from 0. */
public final class Gradebook {
    /** The rows that may be a sender's. Several are no doubt if they are a team's. */
    public record Match(List<Integer> rows, boolean isTeam) {}

    private final SheetFile file;
    private final Layout layout;
    private final List<List<String>> names;
    private final boolean hasDecimalCommas;
    private final Map<Cell, String> entered = new HashMap<>();

    /** Reads a sheet, or throws an {@link IllegalArgumentException} that says what is wrong with it. */
    public Gradebook(byte[] bytes) {
        this.file = new SheetFile(bytes);
        this.layout = Layout.of(file.rows());
        this.names = layout.students().stream()
                .map(row -> Names.ofPerson(layout.names().stream().map(row::get).collect(joining(" "))))
                .toList();
        this.hasDecimalCommas = file.rows().stream()
                .flatMap(
                        row -> row.cells().stream().skip(layout.columns().get(0).index()))
                .map(Cell::text)
                .filter(text -> text.matches("\\d+[.,](?!\\d{3}$)\\d+"))
                .findFirst()
                .map(number -> number.contains(","))
                .orElse(file.delimiter() == ';');
    }

    public Platform platform() {
        return layout.platform();
    }

    public List<Column> columns() {
        return layout.columns();
    }

    public int size() {
        return layout.students().size();
    }

    public boolean hasNames() {
        return !layout.names().isEmpty();
    }

    /** Returns the students' ids, in lower case. */
    public Set<String> ids() {
        return layout.students().stream().map(this::idOf).collect(toSet());
    }

    /** Goes by the id if the work came from this sheet's platform, and otherwise by a login or the whole name. */
    public Match find(Sender sender, Platform origin) {
        if (origin == platform() && origin != Platform.BRIGHTSPACE) {
            // Moodle names a team's work by the group's id, which may also be some participant's.
            List<Integer> team = where(row -> origin == Platform.MOODLE && isInTeam(row, sender.student()));
            return team.isEmpty()
                    ? new Match(where(row -> !sender.id().isEmpty() && idOf(row).equalsIgnoreCase(sender.id())), false)
                    : new Match(team, true);
        }
        if (origin == Platform.NONE
                && !sender.id().isEmpty()
                && !layout.logins().isEmpty()) {
            return new Match(where(row -> hasLogin(row, sender.id())), false);
        }
        List<String> name = Names.ofPerson(sender.student());
        return new Match(
                IntStream.range(0, size())
                        .filter(row -> (!name.isEmpty() && names.get(row).equals(name))
                                || hasLogin(layout.students().get(row), sender.student()))
                        .boxed()
                        .toList(),
                false);
    }

    private boolean isInTeam(Row row, String team) {
        return !Names.areSame(row.get(1), team)
                && IntStream.range(2, columns().get(0).index())
                        .filter(column -> !layout.logins().contains(column))
                        .anyMatch(column -> Names.areSame(row.get(column), team));
    }

    private boolean hasLogin(Row row, String login) {
        return !login.isEmpty()
                && layout.logins().stream()
                        .anyMatch(
                                column -> row.get(column).replaceFirst("^#", "").equalsIgnoreCase(login));
    }

    private List<Integer> where(Predicate<Row> test) {
        return IntStream.range(0, size())
                .filter(row -> test.test(layout.students().get(row)))
                .boxed()
                .toList();
    }

    private String idOf(Row row) {
        String id = row.get(layout.id());
        return platform() == Platform.MOODLE ? id.replaceAll("\\D", "") : id.toLowerCase(Locale.ROOT);
    }

    /** Enters a mark, to two decimals, or returns why not. A mark that is already there may be the teacher's own. */
    public Optional<String> enter(int student, Column column, double points) {
        Row row = layout.students().get(student);
        if (column.index() >= row.cells().size()) {
            return Optional.of("the row ends before the column");
        }
        BigDecimal mark =
                BigDecimal.valueOf(points).setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
        String number = mark.toPlainString().replace('.', hasDecimalCommas ? ',' : '.');
        String present = row.get(column.index());
        // Blackboard writes a phrase such as "Needs Grading" where there is no mark yet.
        if (present.matches(platform() == Platform.BLACKBOARD ? "-?|\\D+ \\D+" : "-?")) {
            entered.put(row.cells().get(column.index()), number);
            return Optional.empty();
        }
        return present.matches("[\\d.,]+") && Layout.numberIn(present).orElse(-1) == mark.doubleValue()
                ? Optional.empty()
                : Optional.of("the sheet already has " + present + "; empty that cell to have " + number + " entered");
    }

    /** Returns the name under which the platform takes a page for this row from a zip, if it takes any. */
    public Optional<String> feedbackName(int student, Sender sender, DownloadName work) {
        String id = idOf(layout.students().get(student));
        // Both platforms look for the ids between underscores, so the name must hold neither underscores nor digits.
        String name = sender.student().replaceAll("[^\\p{L}\\p{M}]+", " ").strip();
        if (platform() == Platform.MOODLE) {
            return Optional.of("%s_%s_assignsubmission_file/feedback.html".formatted(name, id));
        }
        return platform() == Platform.CANVAS
                        && work.platform() == Platform.CANVAS
                        && !work.attachment().isEmpty()
                ? Optional.of("%s_%s_%s_feedback.html".formatted(name, id, work.attachment()))
                : Optional.empty();
    }

    public byte[] bytes() {
        return file.with(entered);
    }
}
