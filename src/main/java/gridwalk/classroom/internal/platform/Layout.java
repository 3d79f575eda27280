package gridwalk.classroom.internal.platform;

import gridwalk.classroom.internal.platform.SheetFile.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where things are in a platform's sheet. Headers may be in any language, so a sheet is known by its shape.
 *
 * @param students the rows that stand for a student
 * @param id the column that holds the id of the platform's download, or for Brightspace its first
 * @param logins the columns of usernames, addresses and the school's own ids
 * @param names the columns that together make a student's name
 */
record Layout(
        Platform platform,
        List<Row> students,
        int id,
        List<Integer> logins,
        List<Integer> names,
        List<Column> columns) {
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:[.,]\\d+)*");
    private static final Pattern CANVAS = Pattern.compile("(?s)(.*) \\((\\d+)\\)");
    private static final Pattern BLACKBOARD = Pattern.compile("(?s)(.*?) ?(?:\\[([^\\[]*)\\])? ?\\|(\\d+)");
    private static final Pattern NOT_POINTS = Pattern.compile("up to|Text|Letter|Percentage|Complete");
    private static final Pattern BRIGHTSPACE =
            Pattern.compile("(?s)(.*?)(?: Points Grade(?: <(.*)>)?| <([^:]*:\\d.*)>)");

    static Layout of(List<Row> rows) {
        if (rows.size() < 2) {
            throw new IllegalArgumentException("it lists no students");
        }
        Row header = rows.get(0);
        List<Row> body = rows.subList(1, rows.size());
        return Stream.of(
                        brightspace(header, body), blackboard(header, body), canvas(header, body), moodle(header, body))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "it must be a sheet that Canvas, Moodle, Blackboard or Brightspace exported, with a column for points"));
    }

    private static Optional<Layout> canvas(Row header, List<Row> body) {
        int id = header.get(2).equals("ID") ? 2 : 1; // The name may take two columns.
        List<Row> students =
                body.stream().filter(row -> row.get(id).matches("\\d+")).toList();
        Optional<Row> possible = body.stream()
                .filter(row -> row.get(id).isEmpty() && !row.get(0).isEmpty())
                .findFirst();
        List<Column> columns = new ArrayList<>();
        for (int index : where(header, column -> column > id)) {
            Matcher match = CANVAS.matcher(header.get(index));
            if (match.matches()) {
                OptionalDouble maximum =
                        numberIn(possible.map(row -> row.get(index)).orElse(""));
                columns.add(new Column(index, match.group(), match.group(1), match.group(2), maximum));
            }
        }
        List<Integer> logins = where(header, column -> header.get(column).contains("SIS"));
        return new Layout(Platform.CANVAS, students, id, logins, where(header, column -> column < id), columns)
                .ifUsable();
    }

    private static Optional<Layout> blackboard(Row header, List<Row> body) {
        List<Column> columns = new ArrayList<>();
        for (int index : where(header, column -> true)) {
            Matcher match = BLACKBOARD.matcher(header.get(index));
            String kind = match.matches() && match.group(2) != null ? match.group(2) : "";
            if (match.matches() && !NOT_POINTS.matcher(kind).find()) {
                columns.add(new Column(index, match.group(), match.group(1), match.group(3), numberIn(kind)));
            }
        }
        int username = headed(header, "Username").stream().findFirst().orElse(2);
        List<Integer> logins = Stream.concat(Stream.of(username), headed(header, "Student ID").stream())
                .toList();
        List<Integer> names = where(header, column -> column < username);
        return new Layout(Platform.BLACKBOARD, body, username, logins, names, columns).ifUsable();
    }

    private static Optional<Layout> brightspace(Row header, List<Row> body) {
        int last = header.cells().size() - 1;
        List<Column> columns = new ArrayList<>();
        for (int index : where(header, column -> body.get(0).get(last).equals("#"))) {
            Matcher match = BRIGHTSPACE.matcher(header.get(index));
            if (match.matches() && !match.group(1).endsWith("Scheme Symbol")) {
                OptionalDouble maximum = numberIn(match.group().substring(match.end(1)));
                columns.add(new Column(index, match.group(), match.group(1), "", maximum));
            }
        }
        int first = columns.isEmpty() ? 0 : columns.get(0).index();
        List<Integer> logins = where(
                header,
                column -> column < first
                        && (header.get(column).matches("OrgDefinedId|Username")
                                || body.stream().anyMatch(row -> row.get(column).matches("#.*|.*@.*"))));
        List<Integer> names = headed(header, "(Last|First) Name");
        if (names.isEmpty()) {
            names = where(header, column -> column < first && !logins.contains(column)).stream()
                    .limit(2)
                    .toList();
        }
        return new Layout(Platform.BRIGHTSPACE, body, 0, logins, names, columns).ifUsable();
    }

    /** The marks come just before the maximum, which is the same number in every row. */
    private static Optional<Layout> moodle(Row header, List<Row> body) {
        if (!body.stream().allMatch(row -> row.get(0).matches("\\D+\\d+"))) {
            return Optional.empty();
        }
        List<Integer> english = headed(header, "Grade");
        List<Column> columns = where(
                        header,
                        column -> (english.isEmpty() || english.contains(column))
                                && NUMBER.matcher(body.get(0).get(column + 1)).matches()
                                && body.stream()
                                        .allMatch(row -> row.get(column).matches("[\\d.,-]*")
                                                && row.get(column + 1)
                                                        .equals(body.get(0).get(column + 1))))
                .stream()
                .map(index -> new Column(
                        index,
                        header.get(index),
                        header.get(index),
                        "",
                        numberIn(body.get(0).get(index + 1))))
                .toList();
        List<Integer> logins = where(
                header, column -> body.stream().allMatch(row -> row.get(column).matches("\\S+@\\S+")));
        return new Layout(Platform.MOODLE, body, 0, logins, List.of(1), columns).ifUsable();
    }

    /** Reads the first number in a text. Its last point or comma is the decimal one, unless three digits follow. */
    static OptionalDouble numberIn(String text) {
        Matcher number = NUMBER.matcher(text);
        return number.find()
                ? OptionalDouble.of(Double.parseDouble(number.group()
                        .replaceAll("[.,](?=.*[.,])|,(?=\\d{3}$)", "")
                        .replace(',', '.')))
                : OptionalDouble.empty();
    }

    private Optional<Layout> ifUsable() {
        return students.isEmpty() || columns.isEmpty() ? Optional.empty() : Optional.of(this);
    }

    private static List<Integer> headed(Row header, String pattern) {
        return where(header, column -> header.get(column).matches(pattern));
    }

    private static List<Integer> where(Row header, IntPredicate test) {
        return IntStream.range(0, header.cells().size()).filter(test).boxed().toList();
    }
}
