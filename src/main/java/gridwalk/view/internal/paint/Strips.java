package gridwalk.view.internal.paint;

import static java.util.stream.Collectors.joining;

import gridwalk.internal.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a sequence as a strip of cells, wrapped like text. */
final class Strips {
    private static final int PER_ROW = 15;
    private static final int MAX_WHOLE = 4 * PER_ROW;
    private static final int HEAD = 2 * PER_ROW;
    private static final int TAIL = PER_ROW - 1;
    private static final int MAX_FOLDED = 5000;

    /** Stands for the items that are left out. */
    private static final int GAP = -1;

    private Strips() {}

    static Drawing draw(Board sequence) {
        List<?> items = sequence.row(0);
        int length = items.size();
        boolean allNumbers = items.stream().allMatch(Number.class::isInstance);
        String count = Words.count(length, allNumbers ? "number" : "item");
        if (length <= MAX_WHOLE) {
            return strip(sequence, IntStream.range(0, length).toArray(), count);
        }
        int[] shown = Stream.of(IntStream.range(0, HEAD), IntStream.of(GAP), IntStream.range(length - TAIL, length))
                .flatMapToInt(part -> part)
                .toArray();
        Drawing summary = Drawing.of(
                count + (allNumbers ? range(items) : "") + ". The first " + HEAD + " and the last " + TAIL + ":");
        Drawing ends = Drawing.stack(summary, strip(sequence, shown, count));
        if (length > MAX_FOLDED) {
            return ends;
        }
        String all = items.stream().map(Board::textOf).collect(joining(" "));
        return Drawing.stack(ends, Drawing.markup(Html.folded("All " + count, Html.preformatted(all)), ""));
    }

    private static String range(List<?> numbers) {
        // Two large longs can be the same double.
        Comparator<Object> bySize = Comparator.comparingDouble(number -> ((Number) number).doubleValue())
                .thenComparingLong(number -> ((Number) number).longValue());
        return ", the lowest " + numbers.stream().min(bySize).orElseThrow() + " and the highest "
                + numbers.stream().max(bySize).orElseThrow();
    }

    private static Drawing strip(Board sequence, int[] shown, String description) {
        Sheet.Faces all = Boards.faces(sequence);
        Sheet sheet =
                new Sheet((shown.length + PER_ROW - 1) / PER_ROW, Math.min(PER_ROW, shown.length), (row, column) -> {
                    int place = row * PER_ROW + column;
                    if (place >= shown.length) {
                        return Face.BLANK;
                    }
                    return shown[place] == GAP ? Face.label("…") : all.at(0, shown[place]);
                });
        String text = Arrays.stream(shown)
                .mapToObj(index -> index == GAP ? "…" : Board.textOf(sequence.at(0, index)))
                .collect(joining(" "));
        return new Drawing(
                sheet.flowingHtml(description, shown.length == sequence.columns() ? shown.length : 0),
                text,
                sheet.figure());
    }
}
