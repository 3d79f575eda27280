package gridwalk.trace.internal.page;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import gridwalk.internal.Words;
import gridwalk.trace.internal.record.Shape;
import gridwalk.trace.internal.replay.Replay;
import gridwalk.trace.internal.replay.Thing;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Figure;
import gridwalk.view.internal.paint.Lettering;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Path2D;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws objects as cards and references as arrows, in a picture that needs no script. Each card hangs from the first
 * that refers to it: below it in a tree, and otherwise to its right.
 */
public final class MemoryPicture {
    private static final int MAX_CARDS = 24;
    private static final int MAX_DEPTH = 8;
    private static final int GAP = 26;
    private static final int NAMES = 32;
    private static final Color ARROW = new Color(0x1565c0);

    private final ListMultimap<Thing, String> names =
            MultimapBuilder.linkedHashKeys().arrayListValues().build();
    private final Multiset<Thing> holders = HashMultiset.create();
    private final Map<Thing, Card> cards = new LinkedHashMap<>();
    private final Map<Thing, Thing> parents = new HashMap<>();
    private boolean isCut;

    /** Takes variables whose values are a replay's. Those that refer to nothing are left out. */
    MemoryPicture(Map<String, Object> variables) {
        variables.forEach((name, value) -> {
            if (value instanceof Thing thing) {
                names.put(thing, name);
            }
        });
        Deque<Object> open = new ArrayDeque<>(variables.values());
        while (!open.isEmpty()) {
            if (open.remove() instanceof Thing thing && holders.add(thing, 1) == 0) {
                thing.items.stream().filter(Thing.class::isInstance).forEach(open::add);
            }
        }
    }

    /** Draws a live value by its fields. */
    public static Drawing of(@Nullable Object value) {
        Object model = Replay.modelOf(value);
        return new MemoryPicture(Map.of("", model)).draw(Replay.textOf(model));
    }

    /** Returns whether boards and words cannot show it: because something is shared, or an object has fields. */
    boolean needsArrows() {
        return holders.elementSet().stream().anyMatch(held -> holders.count(held) > 1 || held.shape == Shape.OBJECT);
    }

    Drawing draw(String text) {
        Dimension size = new Dimension(1, 0);
        // A variable that points into the middle of a list must not start it, so the least held come first.
        for (Thing root : names.keySet().stream()
                .sorted((a, b) -> holders.count(a)
                        - names.get(a).size()
                        - holders.count(b)
                        + names.get(b).size())
                .toList()) {
            if (!cards.containsKey(root)) {
                addFrom(root);
                Dimension own = place(root, 1, size.height);
                size.setSize(Math.max(size.width, own.width + GAP), size.height + own.height + GAP);
            }
        }
        Drawing picture = Drawing.of(
                        new Figure(size.width, Math.max(1, size.height), this::paint),
                        "Objects, with an arrow for each reference: " + Words.shortened(text, 300))
                .withText(text);
        return isCut
                ? Drawing.stack(
                        picture,
                        Drawing.of("… leads to objects that are not drawn.").withText(""))
                : picture;
    }

    private void addFrom(Thing root) {
        Map<Thing, Integer> depths = new HashMap<>(Map.of(root, 0));
        Deque<Thing> open = new ArrayDeque<>(List.of(root));
        cards.put(root, cardFor(root));
        while (!open.isEmpty()) {
            Thing thing = open.remove();
            int depth = depths.getOrDefault(thing, 0);
            for (Card.Slot slot : cardOf(thing).slots()) {
                Thing target = slot.target();
                if (target != null && !cards.containsKey(target)) {
                    if (cards.size() < MAX_CARDS && depth < MAX_DEPTH) {
                        cards.put(target, cardFor(target));
                        parents.put(target, thing);
                        depths.put(target, depth + 1);
                        open.add(target);
                    } else {
                        isCut = true;
                    }
                }
            }
        }
    }

    private Card cardFor(Thing thing) {
        return new Card(thing, row -> holders.count(row) == 1);
    }

    private Card cardOf(Thing thing) {
        return Objects.requireNonNull(cards.get(thing));
    }

    private boolean isTreeNode(Thing thing) {
        return IntStream.range(0, thing.items.size())
                        .filter(item ->
                                thing.isLink(item) && !thing.nameOf(item).matches("(?i)(prev|parent|back).*"))
                        .count()
                > 1;
    }

    /** Places a card and all that hangs from it, with their top left corner here. Returns their size. */
    private Dimension place(Thing thing, int left, int top) {
        Rectangle box = cardOf(thing).box;
        int above = names.values().stream().allMatch(String::isEmpty) ? 2 : NAMES;
        box.setLocation(left, top + above);
        Dimension size = new Dimension(Math.max(box.width, widthOf(names.get(thing))), above + box.height);
        boolean isTree = isTreeNode(thing);
        int used = 0;
        for (Card.Slot slot : cardOf(thing).slots().stream().distinct().toList()) {
            Thing child = slot.target();
            if (child == null || !thing.equals(parents.get(child))) {
                used += isTree && slot.isLink() ? GAP : 0;
            } else if (isTree) {
                Dimension own = place(child, left + used, box.y + box.height + (above < NAMES ? GAP : 0));
                used += own.width + GAP / 2;
                size.setSize(
                        Math.max(size.width, used),
                        Math.max(size.height, cardOf(child).box.y - above - top + own.height));
                box.x = left + Math.max(0, (used - box.width) / 2);
            } else {
                int x = left + Math.max(box.width, widthOf(names.get(thing))) + GAP;
                Dimension own = place(child, x, top + used);
                size.setSize(Math.max(size.width, x - left + own.width), Math.max(size.height, used + own.height));
                used += own.height + GAP / 4;
            }
        }
        return size;
    }

    private static int widthOf(Collection<String> names) {
        return names.stream().mapToInt(name -> Card.widthOf(name, false) + 12).sum();
    }

    private void paint(Graphics2D graphics) {
        cards.values().forEach(card -> card.paint(graphics));
        graphics.setFont(Card.FONT);
        graphics.setColor(ARROW);
        graphics.setStroke(new BasicStroke(1.6f));
        cards.forEach((thing, card) -> {
            int left = card.box.x;
            for (String name : names.get(thing)) {
                if (!name.isEmpty()) {
                    int middle = left + widthOf(List.of(name)) / 2;
                    Lettering.centre(graphics, name, middle, card.box.y - NAMES + 9.0);
                    Point tip = new Point(Math.min(middle, card.box.x + card.box.width - 4), card.box.y);
                    arrow(graphics, new Point(middle, card.box.y - NAMES + 18), tip, 0);
                    left += widthOf(List.of(name));
                }
            }
            for (int row = 0; row < card.table.size(); row++) {
                for (int column = 0; column < card.table.get(row).size(); column++) {
                    Thing target = card.table.get(row).get(column).target();
                    if (target != null) {
                        refer(graphics, card.centreOf(row, column), thing, target);
                    }
                }
            }
        });
    }

    private void refer(Graphics2D graphics, Point dot, Thing from, Thing target) {
        if (!cards.containsKey(target)) {
            Lettering.centre(graphics, "…", dot.x, dot.y);
            return;
        }
        Rectangle box = cardOf(target).box;
        graphics.fillOval(dot.x - 3, dot.y - 3, 7, 7);
        if (from.equals(parents.get(target)) || box.y > dot.y || box.y + box.height < dot.y) {
            Point nearest = new Point(
                    Ints.constrainToRange(dot.x, box.x, box.x + box.width),
                    Ints.constrainToRange(dot.y, box.y, box.y + box.height));
            arrow(
                    graphics,
                    dot,
                    isTreeNode(from) && box.y > dot.y ? new Point(box.x + box.width / 2, box.y) : nearest,
                    0);
        } else {
            arrow(graphics, dot, new Point(box.x + box.width / 3, box.y + box.height), GAP + 8);
        }
    }

    /** An arrow that sags passes under the cards between its ends. */
    private static void arrow(Graphics2D graphics, Point from, Point to, int sag) {
        graphics.draw(new CubicCurve2D.Double(from.x, from.y, from.x, from.y + sag, to.x, to.y + sag, to.x, to.y));
        double back = sag > 0 ? Math.PI / 2 : Math.atan2(from.y - to.y, from.x - to.x);
        Path2D head = new Path2D.Double();
        head.moveTo(to.x, to.y);
        head.lineTo(to.x + 9 * Math.cos(back - 0.45), to.y + 9 * Math.sin(back - 0.45));
        head.lineTo(to.x + 9 * Math.cos(back + 0.45), to.y + 9 * Math.sin(back + 0.45));
        graphics.fill(head);
    }
}
