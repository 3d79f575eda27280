package gridwalk.view.internal.film;

import gridwalk.grid.Cell;
import gridwalk.internal.Words;
import gridwalk.knight.Armies;
import gridwalk.knight.Numbering;
import gridwalk.knight.Point;
import gridwalk.view.Animation;
import gridwalk.view.Mark;
import gridwalk.view.Tile;
import gridwalk.view.internal.paint.ArmyMap;
import gridwalk.view.internal.paint.Palette;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Animates the armies' turns, one per frame, until a piece goes beyond the squares that are shown. */
public final class ArmiesFilm {
    private static final int MAX_SQUARES = GridStage.MAX_WINDOW * GridStage.MAX_WINDOW;

    private static final int BEYOND = 8;

    private final Armies armies;
    private final Animation film;
    private final Map<Point, Integer> holders = new HashMap<>();

    private ArmiesFilm(Armies armies) {
        this.armies = armies;
        int rings = ArmyMap.ringsOf(armies);
        film = new Animation(armies.toString()).window(-rings, -rings, 2 * rings + 1, 2 * rings + 1);
    }

    /** Records the turns on the first 169 squares, or on as many as the armies have. */
    public static Animation of(Armies armies) {
        return new ArmiesFilm(armies.upTo(Math.min(armies.size(), MAX_SQUARES))).record();
    }

    private Animation record() {
        int count = armies.leapers().size();
        // One army may pass the last square long before another, and its pieces out there still attack.
        Armies further = armies.upTo(BEYOND * MAX_SQUARES);
        List<long[]> squares =
                IntStream.range(0, count).mapToObj(further::squares).toList();
        for (int turn = 0; ; turn++) {
            int army = turn % count;
            int round = turn / count;
            long[] own = squares.get(army);
            if (army == 0 && squares.stream().allMatch(each -> round >= each.length || each[round] > armies.size())) {
                return film.frame(
                        this::tileAt,
                        "The end\nEvery army's next square is beyond the " + armies.size() + " shown here.",
                        Mark.event("the end"));
            }
            if (round < own.length && own[round] <= armies.size()) {
                String heading = "Turn " + (turn + 1) + ": " + ArmyMap.nameOf(army) + "\n";
                tell(heading, army, round == 0 ? 1 : own[round - 1] + 1, own[round]);
            } else if (round < own.length) {
                holders.put(Numbering.SPIRAL.locate(own[round]), army);
            }
        }
    }

    /** The squares before {@code first} were closed to this army at its last turn, and they stay so. */
    private void tell(String heading, int army, long first, long taken) {
        Marks marks = new Marks();
        List<String> refusals = new ArrayList<>();
        for (long number = first; number < taken; number++) {
            Point square = Numbering.SPIRAL.locate(number);
            if (!holders.containsKey(square)) {
                Point attacker = attackerOf(square, army);
                marks.add(Mark::wrong, cell(square)).arrow(cell(attacker), cell(square));
                refusals.add(number + " is attacked from " + Numbering.SPIRAL.numberAt(attacker.x(), attacker.y()));
            }
        }
        if (!refusals.isEmpty()) {
            marks.add(Mark.event("an attacked square"));
        }
        ask(army, taken, marks);
        Point square = Numbering.SPIRAL.locate(taken);
        holders.put(square, army);
        String passed = refusals.isEmpty() ? "" : Words.list(refusals) + ". ";
        film.frame(
                this::tileAt,
                heading + passed + "The lowest empty square that no enemy attacks is " + taken + ".",
                marks.add(Mark::chosen, cell(square)).toArray());
    }

    private void ask(int army, long taken, Marks marks) {
        String name = ArmyMap.nameOf(army);
        marks.ask("Which square does " + name + " take?", "There is a lower square that " + name + " may take.");
        holders.keySet().stream()
                .sorted(Comparator.comparingInt(Point::y).thenComparingInt(Point::x))
                .forEach(held -> marks.refuse(cell(held), "A piece stands there."));
        for (long number = 1; number < taken; number++) {
            Point square = Numbering.SPIRAL.locate(number);
            if (!holders.containsKey(square)) {
                Point from = attackerOf(square, army);
                marks.refuse(
                        cell(square),
                        number + " is attacked from " + Numbering.SPIRAL.numberAt(from.x(), from.y()) + ".");
            }
        }
    }

    private Point attackerOf(Point square, int army) {
        return IntStream.range(0, armies.leapers().size())
                .filter(enemy -> enemy != army)
                .boxed()
                .flatMap(enemy -> armies.leapers().get(enemy).moves().stream()
                        .map(move -> new Point(square.x() + move.x(), square.y() + move.y()))
                        .filter(from -> enemy.equals(holders.get(from))))
                .findFirst()
                .orElseThrow();
    }

    private Tile tileAt(int y, int x) {
        long number = Numbering.SPIRAL.numberAt(x, y);
        Integer army = holders.get(new Point(x, y));
        return number > armies.size()
                ? Tile.label("")
                : Tile.of(number, army == null ? Palette.PLAIN : ArmyMap.colourOf(army));
    }

    private static Cell cell(Point square) {
        return new Cell(square.y(), square.x());
    }
}
