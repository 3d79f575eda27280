package gridwalk.knight;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.job.Job;
import gridwalk.knight.internal.store.MoveList;
import gridwalk.knight.internal.store.VisitCounts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A finished walk. It keeps only its moves; squares and explanations are worked out from them when asked for. */
public final class Walk {
    /** Receives the squares of a walk in order. */
    @FunctionalInterface
    public interface Visitor {
        /** Receives the square (x, y), on which the piece stood after {@code index} jumps. */
        void visit(int index, int x, int y);
    }

    private static final int MAX_JUMPS = 100_000;
    private static final long BYTES_PER_JUMP = 500;
    private static final int SQUARES_PER_REPORT = 1 << 12;

    private final Walker rules;
    private final Point start;
    private final WalkSummary summary;

    /** If a rule's walk was cut off by its limit, this has one move more: the one that the rule had chosen next. */
    private final MoveList path;

    /** A path entry of this value or more is a step back; see {@link Walker#steps}. */
    private final int firstStepBack;

    /** Whether the rule chose the moves. Otherwise they are a student's own. */
    private final boolean isByRule;

    private Walk(Walker rules, MoveList path, WalkSummary summary, boolean isByRule) {
        this.rules = rules;
        this.start = rules.start();
        this.path = path;
        this.firstStepBack = rules.moves().size();
        this.summary = summary;
        this.isByRule = isByRule;
    }

    static Walk byRule(Walker rules, MoveList path, WalkSummary summary) {
        return new Walk(rules, path, summary, true);
    }

    static Walk byHand(Walker rules, MoveList path, WalkSummary summary) {
        return new Walk(rules, path, summary, false);
    }

    /** Returns the rules that were followed. */
    public Walker rules() {
        return rules;
    }

    /** Returns how many squares the piece stood on, the start included: one more than its jumps. */
    public int length() {
        return summary.length();
    }

    /** Returns the number of the square where it ended. */
    public long last() {
        return summary.last();
    }

    /** Returns why it ended. */
    public Ending ending() {
        return summary.ending();
    }

    /** Returns the length, the last number and the ending together. */
    public WalkSummary summary() {
        return summary;
    }

    /**
     * Returns whether it stood on every square of a finite board exactly once. A tour can have any {@link Ending},
     * which tells only what the piece saw from its last square.
     *
     * <p>A formula does not say where its board ends. So its board is taken to have no other square if there is none
     * beside the walk, a jump from it, or within 100 rows and columns of its start.
     *
     * @throws IllegalArgumentException if the heap has no room for a set of its squares
     */
    public boolean isTour() {
        boolean leftASquareFree = ending() == Ending.LIMIT && rules.visits() == 1 && !rules.retreats();
        return !leftASquareFree && rules.numbering().hasEdge() && TourCheck.passes(this);
    }

    /**
     * Returns the numbers of its squares, in order.
     *
     * @throws IllegalArgumentException if the array would take more than half of the heap, or more than is free
     */
    public long[] sequence() {
        long[] numbers = new long[arrayLength(Long.BYTES)];
        forEach((index, x, y) -> numbers[index] = rules.numbering().number(x, y));
        return numbers;
    }

    /**
     * Returns how far right of the origin each of its squares is.
     *
     * @throws IllegalArgumentException if the array would take more than half of the heap, or more than is free
     */
    public int[] xs() {
        int[] xs = new int[arrayLength(Integer.BYTES)];
        forEach((index, x, y) -> xs[index] = x);
        return xs;
    }

    /**
     * Returns how far below the origin each of its squares is.
     *
     * @throws IllegalArgumentException if the array would take more than half of the heap, or more than is free
     */
    public int[] ys() {
        int[] ys = new int[arrayLength(Integer.BYTES)];
        forEach((index, x, y) -> ys[index] = y);
        return ys;
    }

    private int arrayLength(int bytesEach) {
        Require.memory(
                "an array of " + Words.count(length(), "square"), (long) bytesEach * length(), "use forEach instead");
        return length();
    }

    /**
     * Returns the index of each square on which the piece got stuck. The squares that it then retreats through do not
     * count.
     */
    public int[] traps() {
        return IntStream.range(0, length())
                .filter(index -> isStuckAt(index) && (index == 0 || !isStepBack(index - 1)))
                .toArray();
    }

    private boolean isStuckAt(int index) {
        Job.stopIfInterrupted();
        return (index == length() - 1 && ending() != Ending.LIMIT) || (rules.retreats() && isStepBack(index));
    }

    /** Calls the visitor for each square in order, without storing the squares. */
    public void forEach(Visitor visitor) {
        replay(length(), Require.present("visitor", visitor));
    }

    /** Returns whether all its squares pass the test. It tests them in order, and stops at the first failure. */
    boolean allSquares(Predicate<Point> test) {
        List<Point> moves = rules.steps();
        Point square = start;
        for (int jumps = 0; test.test(square); jumps++) {
            if (jumps == length() - 1) {
                return true;
            }
            Job.stopIfInterrupted();
            square = square.plus(moves.get(path.get(jumps)));
        }
        return false;
    }

    /** Calls the visitor for the first {@code squares} squares, and always for the start. */
    private void replay(int squares, Visitor visitor) {
        Point[] moves = rules.steps().toArray(Point[]::new);
        int x = start.x();
        int y = start.y();
        try (Job job = Job.start("Retracing the walk", squares)) {
            visitor.visit(0, x, y);
            for (int index = 1; index < squares; index++) {
                if (index % SQUARES_PER_REPORT == 0) {
                    job.reach(index);
                }
                Job.stopIfInterrupted(); // at every square, since a student's visitor may be slow
                Point move = moves[path.get(index - 1)];
                x += move.x();
                y += move.y();
                visitor.visit(index, x, y);
            }
        }
    }

    /**
     * Explains a stretch of the walk: what the piece saw from each square, and where it went. The walk is retraced
     * from its start, so the time grows with {@code to}; the memory grows only with the stretch. A preference of your
     * own is not asked again, so one that is random or has state is shown with the choices that it made.
     *
     * @param from the index of the first square to explain; the start has index 0
     * @param to the index after the last, at most 100,000 beyond {@code from}
     * @throws IllegalArgumentException unless 0 ≤ from ≤ to ≤ {@link #length()} and the stretch is that short, or if
     *     the heap has no room for it
     */
    public List<Jump> jumps(int from, int to) {
        Require.between("from", from, 0, length());
        Require.between("to", to, from, (int) Math.min(length(), (long) from + MAX_JUMPS));
        if (from == to) {
            return List.of();
        }
        Require.room("explaining these jumps", BYTES_PER_JUMP * (to - from));
        List<Point> moves = rules.steps();
        List<Point> stretch = squares(from, to);
        Piece piece = new Piece(rules, visitsUpTo(from, new Surroundings(moves, stretch)), from, stretch.get(0));
        List<Jump> jumps = new ArrayList<>();
        for (int index = from; index < to; index++) {
            boolean isLast = index == length() - 1;
            boolean hasMove = !isLast || (isByRule && ending() == Ending.LIMIT);
            Optional<Point> chosen = hasMove
                    ? Optional.of(stretch.get(index - from).plus(moves.get(path.get(index))))
                    : Optional.empty();
            Optional<Point> next = isLast ? Optional.empty() : chosen;
            boolean isBack = hasMove && isStepBack(index);
            jumps.add(piece.describe(isByRule && !isBack ? chosen : piece.choose(), next));
            next.ifPresent(isBack ? piece::standOn : piece::jumpTo);
        }
        return List.copyOf(jumps);
    }

    private List<Point> squares(int from, int to) {
        List<Point> squares = new ArrayList<>();
        replay(to, (index, x, y) -> {
            if (index >= from) {
                squares.add(new Point(x, y));
            }
        });
        return squares;
    }

    /** Returns whether the step from the square with this index is a retreat. */
    private boolean isStepBack(int index) {
        return path.get(index) >= firstStepBack;
    }

    /** Counts the visits up to the square with this index, but only to the squares in {@code inSight}. */
    private VisitCounts visitsUpTo(int end, Surroundings inSight) {
        VisitCounts visits = new VisitCounts(rules.visits());
        replay(end + 1, (index, x, y) -> {
            if (inSight.contains(x, y) && (index == 0 || !isStepBack(index - 1))) {
                visits.visit(x, y);
            }
        });
        return visits;
    }

    /** Returns whether the other is a walk that took the same path under equal rules. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Walk walk
                && summary.equals(walk.summary)
                && path.equals(walk.path)
                && rules.equals(walk.rules);
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, summary, path);
    }

    @Override
    public String toString() {
        return Words.capitalized(rules.toString()) + ", from "
                + rules.numbering().number(start.x(), start.y()) + ": "
                + (isTour() ? Words.count(length(), "square") + ", a tour that ends on " + last() : summary);
    }
}
