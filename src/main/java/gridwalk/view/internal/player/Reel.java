package gridwalk.view.internal.player;

import com.google.gson.Gson;
import gridwalk.grid.Cell;
import gridwalk.view.internal.paint.Face;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * An animation's frames, delta-encoded for {@code reel.js}. Each is seven lists of numbers that say what differs from
 * the frame before. A <em>wording</em> is a caption's template: its text without its numbers.
 *
 * <ol>
 *   <li>The caption: an index into the wordings, then how each of its numbers differs from that wording's last use.
 *   <li>An index into the events.
 *   <li>How far the window moved, down and right.
 *   <li>The cells that changed: row, column, and an index into the values.
 *   <li>The highlights: row, column and kind.
 *   <li>The arrows: the row and column of each end.
 *   <li>The trail: how many cells it lost, then for each new one its row, its column, and 1 if it is joined.
 * </ol>
 *
 * <p>Rows and columns count from the window's corner. So a search repeats the same few frames even while it counts its
 * steps or travels, and gzip leaves a few bytes of each.
 */
final class Reel {
    private static final Gson GSON = new Gson();
    private static final Pattern NUMBER = Pattern.compile("0|[1-9][0-9]{0,8}");

    /** The overhead of a map entry, in characters, for the size estimate in {@link #characters()}. */
    private static final int ENTRY_CHARACTERS = 40;

    private final List<String> frames = new ArrayList<>();
    private final Map<List<String>, Integer> wordings = new LinkedHashMap<>();
    private final Map<String, Integer> events = new LinkedHashMap<>(Map.of("", 0));
    private final Map<Object, Integer> values = new LinkedHashMap<>();
    private final Map<Integer, long[]> lastNumbers = new HashMap<>();
    private final Map<Cell, Object> board = new HashMap<>();
    private Cell corner = new Cell(0, 0);
    private Trail trail = Trail.EMPTY;
    private int rows;
    private int columns = 1;
    private int longestTrail;
    private boolean scrolls;
    private long characters;

    void add(Frame frame) {
        Cell from = corner;
        corner = frame.view().corner();
        scrolls |= !frames.isEmpty() && !corner.equals(from);
        long[][] lists = {
            caption(frame.caption()),
            {indexIn(events, frame.event())},
            {(long) corner.row() - from.row(), (long) corner.column() - from.column()},
            changes(frame.view()),
            highlights(frame),
            frame.arrows().stream()
                    .flatMapToLong(arrow -> LongStream.concat(inWindow(arrow.from()), inWindow(arrow.to())))
                    .toArray(),
            trail(frame.trail())
        };
        String json = GSON.toJson(lists);
        frames.add(json);
        characters += json.length();
    }

    private long[] caption(String caption) {
        int wording = indexIn(wordings, List.of(NUMBER.split(caption, -1)));
        long[] numbers = NUMBER.matcher(caption)
                .results()
                .mapToLong(number -> Long.parseLong(number.group()))
                .toArray();
        long[] before = lastNumbers.put(wording, numbers);
        long[] encoded = new long[numbers.length + 1];
        encoded[0] = wording;
        for (int index = 0; index < numbers.length; index++) {
            encoded[index + 1] = numbers[index] - (before == null ? 0 : before[index]);
        }
        return encoded;
    }

    /** Returns the changed cells. It scans the largest window so far, to clear what a shrinking board leaves behind. */
    private long[] changes(Camera.View view) {
        rows = Math.max(rows, view.rows());
        columns = Math.max(columns, view.columns());
        LongStream.Builder changes = LongStream.builder();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Cell place = new Cell(corner.row() + row, corner.column() + column);
                Object value = view.at(row, column);
                if (!value.equals(board.getOrDefault(place, Face.BLANK))) {
                    characters += board.put(place, value) == null ? ENTRY_CHARACTERS : 0;
                    changes.add(row).add(column).add(indexIn(values, value));
                }
            }
        }
        return changes.build().toArray();
    }

    @SuppressWarnings("EnumOrdinal") // The table of highlights travels with the frames.
    private long[] highlights(Frame frame) {
        return frame.highlights().entrySet().stream()
                .sorted(Map.Entry.comparingByKey(
                        Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column)))
                .flatMapToLong(entry -> LongStream.concat(
                        inWindow(entry.getKey()), LongStream.of(entry.getValue().ordinal())))
                .toArray();
    }

    private long[] trail(Trail next) {
        Trail shared = trail.sharedWith(next);
        LongStream.Builder change = LongStream.builder().add(trail.length - shared.length);
        for (Trail step : next.after(shared)) {
            inWindow(step.cell).forEach(change);
            change.add(step.isJoined ? 1 : 0);
        }
        trail = next;
        longestTrail = Math.max(longestTrail, next.length);
        return change.build().toArray();
    }

    private LongStream inWindow(Cell cell) {
        return LongStream.of((long) cell.row() - corner.row(), (long) cell.column() - corner.column());
    }

    private <T> int indexIn(Map<T, Integer> table, T entry) {
        return table.computeIfAbsent(entry, added -> {
            characters += ENTRY_CHARACTERS + added.toString().length();
            return table.size();
        });
    }

    int frames() {
        return frames.size();
    }

    /** Returns about how much text it holds. */
    long characters() {
        return characters;
    }

    List<String> framesAsJson() {
        return frames;
    }

    /** Returns each caption's words, split where its numbers stand. */
    Collection<List<String>> wordings() {
        return wordings.keySet();
    }

    Collection<String> events() {
        return events.keySet();
    }

    /** Returns everything that a cell has held. */
    Collection<Object> values() {
        return values.keySet();
    }

    int rows() {
        return rows;
    }

    int columns() {
        return columns;
    }

    int longestTrail() {
        return longestTrail;
    }

    /** Returns whether the window ever moved. */
    boolean scrolls() {
        return scrolls;
    }
}
