package gridwalk.view.internal.film;

import static java.util.stream.Collectors.joining;

import gridwalk.grid.Cell;
import gridwalk.internal.Words;
import gridwalk.knight.Ending;
import gridwalk.knight.Jump;
import gridwalk.knight.Numbering;
import gridwalk.knight.Point;
import gridwalk.knight.Walk;
import gridwalk.view.Animation;
import gridwalk.view.Mark;
import gridwalk.view.Show;
import gridwalk.view.Tile;
import gridwalk.view.internal.chart.Bounds;
import gridwalk.view.internal.chart.Pieces;
import gridwalk.view.internal.paint.Palette;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Animates a walk, one square per frame. Of a long walk it shows the opening and the end. */
public final class WalkFilm {
    private static final int MAX_WHOLE = 5000;
    private static final int OPENING = 2000;
    private static final int CLOSING = 100;

    /** The window grows with the piece up to this; beyond it the digits would be too small to read. */
    private static final int MAX_RADIUS = 8;

    /** Squares further than this from the origin have no numbers. */
    private static final int MAX_COORDINATE = 1_000_000_000;

    private final Walk walk;
    private final Numbering board;
    private final int radius;
    private final boolean isClassic;
    private final Optional<SmallBoard> smallBoard;

    /** When each square in view was first visited. */
    private final Map<Point, Integer> firstVisits = new HashMap<>();

    private WalkFilm(Walk walk) {
        this.walk = walk;
        board = walk.rules().numbering();
        radius = Math.min(MAX_RADIUS, Pieces.reachOf(walk.rules()) + 2);
        isClassic = walk.rules().preference().isEmpty();
        smallBoard = SmallBoard.of(walk.rules());
    }

    /** Records the walk. */
    public static Animation of(Walk walk) {
        return new WalkFilm(walk).record();
    }

    private Animation record() {
        int length = walk.length();
        int opening = opening();
        List<Jump> jumps = new ArrayList<>(walk.jumps(0, Math.min(opening, length)));
        if (length > opening) {
            jumps.addAll(walk.jumps(Math.max(opening, length - CLOSING), length));
        }
        findFirstVisits(jumps);
        Animation film = smallBoard.map(small -> small.film(walk.toString())).orElseGet(this::followingFilm);
        List<Cell> beforeGap = new ArrayList<>();
        List<Cell> path = new ArrayList<>();
        int expected = 0;
        for (Jump jump : jumps) {
            Cell from = cell(jump.from());
            int skipped = jump.index() - expected;
            if (skipped > 0) {
                beforeGap.addAll(path);
                path.clear();
                String gap = "Skipping ahead\nThe player skips " + Words.count(skipped, "square") + ".";
                film.frame(boardAt(jump.index()), gap, Mark.path(beforeGap), Mark.here(from.row(), from.column()));
            }
            path.add(from);
            String heading = "Square " + Words.count(jump.index() + 1L) + " of " + Words.count(length);
            film.frame(
                    boardAt(jump.index()),
                    heading + "\n" + sentence(jump),
                    marks(jump).add(Mark.path(beforeGap)).add(Mark.path(path)).toArray());
            expected = jump.index() + 1;
        }
        // The last frame's map lacks the skipped squares, so a plot of the whole walk is the still picture instead.
        return jumps.size() < length ? film.still(Show.plot(walk)) : film;
    }

    /** Returns how many squares are shown before any are skipped. */
    private int opening() {
        if (Pieces.reachOf(walk.rules()) > MAX_RADIUS) {
            return CLOSING; // A piece that leaps out of the window shows a new windowful at every frame.
        }
        if (walk.length() <= MAX_WHOLE) {
            return walk.length();
        }
        int firstTrap =
                walk.rules().retreats() ? IntStream.of(walk.traps()).findFirst().orElse(0) : 0;
        return firstTrap < MAX_WHOLE - CLOSING ? Math.max(OPENING, firstTrap + CLOSING) : OPENING;
    }

    private boolean isRetreat(Jump jump) {
        return walk.rules().retreats() && jump.free().isEmpty();
    }

    private Animation followingFilm() {
        Point start = walk.rules().start();
        return new Animation(walk.toString())
                .window(start.y() - radius, start.x() - radius, 2 * radius + 1, 2 * radius + 1);
    }

    private static Cell cell(Point square) {
        return new Cell(square.y(), square.x());
    }

    /** Records first visits, but only of squares that can be in view: the early ones, and those near the walk's end. */
    private void findFirstVisits(List<Jump> jumps) {
        Bounds closing = new Bounds();
        jumps.stream()
                .skip(Math.max(0, jumps.size() - CLOSING))
                .forEach(jump -> closing.include(jump.from().x(), jump.from().y()));
        int margin = 2 * radius;
        walk.forEach((index, x, y) -> {
            if (index < MAX_WHOLE
                    || (x >= closing.left() - margin
                            && x <= closing.right() + margin
                            && y >= closing.top() - margin
                            && y <= closing.bottom() + margin)) {
                firstVisits.putIfAbsent(new Point(x, y), index);
            }
        });
    }

    private Animation.Cells boardAt(int index) {
        return (y, x) -> {
            if (!hasNumber(x, y) || !board.contains(x, y)) {
                return Tile.label("");
            }
            int visited = firstVisits.getOrDefault(new Point(x, y), Integer.MAX_VALUE);
            // Starting part of the way up the scale keeps the earliest visits distinct from the unvisited grey.
            return Tile.of(
                    board.numberAt(x, y), visited <= index ? Palette.heat(0.2 + 0.6 * shade(visited)) : Palette.PLAIN);
        };
    }

    /** Returns how far along the walk an index is, in a few coarse steps, which compress well. */
    private double shade(int index) {
        return Math.round(16 * Palette.fraction(index, 0, walk.length() - 1)) / 16.0;
    }

    private Marks marks(Jump jump) {
        Marks marks = new Marks();
        jump.offBoard().forEach(square -> marks.add(Mark::wrong, cell(square)));
        jump.visited().forEach(square -> marks.add(Mark::wrong, cell(square)));
        jump.free().forEach(square -> marks.add(Mark::open, cell(square)));
        if (jump.to().isEmpty()) {
            marks.add(Mark.event(lastEvent()));
        } else if (isRetreat(jump)) {
            marks.add(Mark.event("a step back"));
        } else if (jump.to().equals(jump.preferred())) {
            marks.add(Mark::chosen, cell(jump.to().get()));
            if (jump.free().size() == 1) {
                marks.add(Mark.event("only one way out"));
            }
        } else {
            marks.add(Mark::wrong, cell(jump.to().get())).add(Mark.event("a departure from the rule"));
            jump.preferred().ifPresent(square -> marks.add(Mark::chosen, cell(square)));
        }
        jump.to().ifPresent(square -> marks.arrow(cell(jump.from()), cell(square)));
        return asked(jump, marks).add(Mark::here, cell(jump.from()));
    }

    private Marks asked(Jump jump, Marks marks) {
        String piece = Pieces.nameOf(walk.rules());
        String spent = walk.rules().visits() > 1 ? " has no visit left." : " has been visited.";
        String passed = isClassic ? " is free, but it is not the lowest." : " is free, but the rule prefers another.";
        jump.offBoard().forEach(square -> marks.refuse(cell(square), "That is off the board."));
        jump.visited().forEach(square -> marks.refuse(cell(square), number(square) + spent));
        jump.free().forEach(square -> marks.refuse(cell(square), number(square) + passed));
        return marks.ask(
                "The " + piece + " is on " + number(jump.from()) + ". Where does it jump?",
                "That is not a jump from " + number(jump.from()) + ".");
    }

    private String lastEvent() {
        if (walk.isTour()) {
            return "a tour";
        }
        return switch (walk.ending()) {
            case TRAPPED -> "the trap";
            case EDGE -> "the edge";
            case LIMIT -> "the end";
        };
    }

    private String sentence(Jump jump) {
        String used = walk.rules().visits() > 1 ? "Visited " + walk.rules().visits() + " times: " : "Visited: ";
        return "On " + number(jump.from()) + ". "
                + (jump.offBoard().isEmpty()
                        ? ""
                        : "Off the board: " + Words.count(jump.offBoard().size(), "jump") + ". ")
                + used + numbers(jump.visited()) + ". Free: " + free(jump) + ". "
                + jump.to().map(to -> choice(jump, to)).orElseGet(this::ending);
    }

    private String choice(Jump jump, Point to) {
        if (isRetreat(jump)) {
            return "It is stuck, so it goes back to " + number(to) + ".";
        }
        if (!jump.to().equals(jump.preferred())) {
            return "This path goes to " + number(to) + ", but the rule "
                    + jump.preferred().map(square -> "picks " + number(square)).orElse("stops here") + ".";
        }
        if (jump.free().size() == 1) {
            return "The only way out is " + number(to) + ".";
        }
        return (isClassic ? "The lowest is " : "Your rule picks ") + number(to) + ", so jump there.";
    }

    /** Lists the free squares. A custom rule on a small board is probably Warnsdorff's, so their exits are added. */
    private String free(Jump jump) {
        if (isClassic
                || smallBoard.isEmpty()
                || walk.rules().visits() > 1
                || jump.free().isEmpty()) {
            return numbers(jump.free());
        }
        return jump.free().stream()
                .map(square -> number(square) + " (" + Words.count(exits(square, jump.index()), "exit") + ")")
                .collect(joining(", "));
    }

    private long exits(Point square, int index) {
        return walk.rules().moves().stream()
                .map(move -> new Point(square.x() + move.x(), square.y() + move.y()))
                .filter(to -> board.contains(to.x(), to.y()) && firstVisits.getOrDefault(to, Integer.MAX_VALUE) > index)
                .count();
    }

    private String ending() {
        if (walk.isTour()) {
            return "Every square has been visited once: this is a tour.";
        }
        if (walk.rules().retreats() && walk.ending() != Ending.LIMIT) {
            return "This is the start, so there is no way back. It has been everywhere that it can reach.";
        }
        return switch (walk.ending()) {
            case TRAPPED -> "The " + Pieces.nameOf(walk.rules()) + " is trapped.";
            case EDGE -> "The edge stops the walk; on a larger board it would go on.";
            case LIMIT -> "The walk stops here, though it is not trapped.";
        };
    }

    private String numbers(List<Point> squares) {
        return squares.isEmpty()
                ? "none"
                : String.join(", ", squares.stream().map(this::number).toList());
    }

    private String number(Point square) {
        return hasNumber(square.x(), square.y())
                ? Long.toString(board.numberAt(square.x(), square.y()))
                : square.toString();
    }

    private static boolean hasNumber(int x, int y) {
        return Math.max(Math.abs(x), Math.abs(y)) <= MAX_COORDINATE;
    }
}
