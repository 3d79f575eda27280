package gridwalk.trace.internal.page;

import gridwalk.internal.Words;
import gridwalk.trace.internal.record.Shape;
import gridwalk.trace.internal.replay.Replay;
import gridwalk.trace.internal.replay.Thing;
import gridwalk.view.internal.paint.Lettering;
import gridwalk.view.internal.paint.Palette;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One object in a {@link MemoryPicture}: a title over a small table, in which a reference is a dot. */
final class Card {
    static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 15);
    private static final Font SMALL = FONT.deriveFont(12f);
    private static final int MAX_ITEMS = 15;
    private static final int MAX_TEXT = 24;
    private static final int ROW = 22;
    private static final int TITLE = 16;

    /** A place in the table. A label has no background. */
    record Slot(String text, boolean isLabel, @Nullable Thing target, boolean isLink) {}

    final List<List<Slot>> table = new ArrayList<>();
    final Rectangle box = new Rectangle();
    private final String title;
    private final int[] widths;

    /** A board is one card if nothing else holds a row of it. */
    Card(Thing thing, Predicate<Thing> isHeldOnce) {
        int count = Math.min(thing.items.size(), thing.shape == Shape.MAP ? 2 * MAX_ITEMS : MAX_ITEMS);
        List<Integer> items = IntStream.range(0, count).boxed().toList();
        boolean isCut = count < thing.size;
        boolean holdsThings = thing.items.stream().anyMatch(Thing.class::isInstance);
        if (holdsThings && thing.isRow() && thing.items.stream().allMatch(row -> isPlainRow(row, isHeldOnce))) {
            for (int item : items) {
                Thing row = (Thing) thing.items.get(item);
                isCut |= row.size > MAX_ITEMS;
                table.add(row.items.stream()
                        .limit(MAX_ITEMS)
                        .map(cell -> slot(cell, false))
                        .toList());
            }
        } else if (thing.shape == Shape.MAP) {
            for (int key = 0; key + 1 < count; key += 2) {
                table.add(List.of(slot(thing, key), slot(thing, key + 1)));
            }
        } else if (items.stream().anyMatch(thing::isLink)
                || (!holdsThings && thing.nameOf(0).isEmpty())) {
            table.add(items.stream().map(item -> label(thing, item)).toList());
            table.add(items.stream().map(item -> slot(thing, item)).toList());
        } else {
            items.forEach(item -> table.add(List.of(label(thing, item), slot(thing, item))));
        }
        title = thing.typeName + (isCut ? ", its start" : "");
        widths = new int[table.stream().mapToInt(List::size).max().orElse(0)];
        for (List<Slot> row : table) {
            for (int column = 0; column < row.size(); column++) {
                Slot slot = row.get(column);
                widths[column] = Math.max(widths[column], Math.max(ROW, widthOf(slot.text, slot.isLabel) + 8));
            }
        }
        box.setSize(Math.max(IntStream.of(widths).sum(), widthOf(title, true)) + 6, TITLE + ROW * table.size() + 4);
    }

    private static boolean isPlainRow(Object item, Predicate<Thing> isHeldOnce) {
        return item instanceof Thing row
                && row.isRow()
                && isHeldOnce.test(row)
                && row.items.stream().noneMatch(Thing.class::isInstance);
    }

    private static Slot label(Thing thing, int item) {
        return new Slot(thing.isRow() ? String.valueOf(item) : thing.nameOf(item), true, null, false);
    }

    private static Slot slot(Thing thing, int item) {
        return slot(thing.items.get(item), thing.isLink(item));
    }

    private static Slot slot(Object value, boolean isLink) {
        return value instanceof Thing target
                ? new Slot("", false, target, isLink)
                : new Slot(Lettering.printable(Words.shortened(Replay.textOf(value), MAX_TEXT)), false, null, isLink);
    }

    static int widthOf(String text, boolean isSmall) {
        return (int) Lettering.width(text, isSmall ? SMALL : FONT);
    }

    List<Slot> slots() {
        return table.stream().flatMap(List::stream).toList();
    }

    Point centreOf(int row, int column) {
        int left = box.x + 3 + IntStream.of(widths).limit(column).sum();
        return new Point(left + widths[column] / 2, box.y + TITLE + ROW * row + ROW / 2);
    }

    void paint(Graphics2D graphics) {
        graphics.setColor(Color.GRAY);
        graphics.drawRoundRect(box.x, box.y, box.width, box.height, 8, 8);
        graphics.setColor(Color.BLACK);
        graphics.setFont(SMALL);
        Lettering.centre(graphics, title, box.getCenterX(), box.y + TITLE / 2.0 + 1);
        for (int row = 0; row < table.size(); row++) {
            for (int column = 0; column < table.get(row).size(); column++) {
                Slot slot = table.get(row).get(column);
                Point centre = centreOf(row, column);
                graphics.setColor(slot.isLabel ? Color.WHITE : new Color(Palette.PLAIN));
                graphics.fillRect(
                        centre.x - widths[column] / 2 + 1, centre.y - ROW / 2 + 1, widths[column] - 2, ROW - 2);
                graphics.setColor(Color.BLACK);
                graphics.setFont(slot.isLabel ? SMALL : FONT);
                Lettering.centre(graphics, slot.text, centre.x, centre.y);
            }
        }
    }
}
