package gridwalk.knight;

import static java.util.stream.Collectors.joining;

import gridwalk.internal.Require;
import gridwalk.job.Job;
import gridwalk.knight.internal.store.MoveList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a walk: the piece, the board, the start, and how the piece chooses. A walker is immutable; each {@code
 * with…} method returns a changed copy, and they combine in any order.
 *
 * <pre>{@code
 * Walker.knight().walk()                      // 2,016 squares, trapped on 2084
 * Walker.knight().withLeaper(1, 3).summary()  // 3,723 squares, trapped on 7081
 * }</pre>
 */
public final class Walker {
    private static final int DEFAULT_LIMIT = 10_000_000;
    private static final int MAX_LIMIT = 2_000_000_000;
    private static final int MAX_VISITS = 100;
    private static final int MAX_LEAPERS = 8;

    private final List<Leaper> leapers;
    private final Numbering numbering;
    private final Start start;
    private final int visits;
    private final int limit;
    private final Optional<Comparator<Candidate>> preference;
    private final boolean retreats;

    private Walker(
            List<Leaper> leapers,
            Numbering numbering,
            Start start,
            int visits,
            int limit,
            Optional<Comparator<Candidate>> preference,
            boolean retreats) {
        this.leapers = leapers;
        this.numbering = numbering;
        this.start = start;
        this.visits = visits;
        this.limit = limit;
        this.preference = preference;
        this.retreats = retreats;
    }

    /** Returns the classic rules: a knight starts on 1 of the endless spiral and takes the lowest unvisited square. */
    public static Walker knight() {
        Start centre = new Start.ByPlace(Point.ORIGIN);
        return new Walker(List.of(Leaper.KNIGHT), Numbering.SPIRAL, centre, 1, DEFAULT_LIMIT, Optional.empty(), false);
    }

    /**
     * Returns these rules for a piece that jumps m squares along one axis and n along the other.
     * <a href="https://oeis.org/A323749">OEIS A323749</a> has the lengths of their walks.
     *
     * @throws IllegalArgumentException if m or n is not from 0 to 1,000, or both are 0
     */
    public Walker withLeaper(int m, int n) {
        return withLeapers(new Leaper(m, n));
    }

    /**
     * Returns these rules for a piece that has the moves of all these leapers.
     *
     * @throws IllegalArgumentException unless there are from 1 to 8
     */
    public Walker withLeapers(Leaper... leapers) {
        return new Walker(
                Leaper.listOf(leapers, 1, MAX_LEAPERS), numbering, start, visits, limit, preference, retreats);
    }

    /**
     * Returns these rules with a piece that, when it is stuck, goes back along its path a square at a time until it can
     * go on. Each square gone back to counts in the walk's length, but uses up no visit. On a finite board it ends on
     * its start. <a href="https://oeis.org/A323808">OEIS A323808</a> is this knight's walk.
     */
    public Walker withRetreat() {
        return new Walker(leapers, numbering, start, visits, limit, preference, true);
    }

    /** Returns these rules on another board. */
    public Walker withNumbering(Numbering numbering) {
        return new Walker(leapers, Require.present("numbering", numbering), start, visits, limit, preference, retreats);
    }

    /**
     * Returns these rules with the piece starting on the square that has this number. Whether the board has that square
     * is checked by {@link #start}, since the board may still change.
     *
     * @throws IllegalArgumentException if the number is not from 1 to 10¹⁷
     */
    public Walker withStart(long number) {
        Require.between("start", number, 1, Numbering.MAX_NUMBER);
        return new Walker(leapers, numbering, new Start.ByNumber(number), visits, limit, preference, retreats);
    }

    /**
     * Returns these rules with the piece starting x squares right of the origin and y below it. Whether the board has
     * that square is checked by {@link #start}.
     *
     * @throws IllegalArgumentException if x or y is more than a billion from 0
     */
    public Walker withStartAt(int x, int y) {
        Require.between("x", x, -Point.MAX_COORDINATE, Point.MAX_COORDINATE);
        Require.between("y", y, -Point.MAX_COORDINATE, Point.MAX_COORDINATE);
        return new Walker(leapers, numbering, new Start.ByPlace(new Point(x, y)), visits, limit, preference, retreats);
    }

    /**
     * Returns these rules with up to k visits to each square, from 1 to 100. Standing on the start is a visit.
     * <a href="https://oeis.org/A306421">OEIS A306421</a> has the knight's traps.
     *
     * @throws IllegalArgumentException if k is out of that range
     */
    public Walker withVisits(int k) {
        return new Walker(
                leapers, numbering, start, Require.between("visits", k, 1, MAX_VISITS), limit, preference, retreats);
    }

    /**
     * Returns these rules with the walk cut off after this many squares. The default is 10 million.
     *
     * @throws IllegalArgumentException if the limit is not from 1 to 2 billion
     */
    public Walker withLimit(long squares) {
        int checked = (int) Require.between("limit", squares, 1, MAX_LIMIT);
        return new Walker(leapers, numbering, start, visits, checked, preference, retreats);
    }

    /**
     * Returns these rules with the piece taking the free square that comes first in this order. Ties go to the lower
     * number. {@code Comparator.comparingInt(Candidate::exits)} is Warnsdorff's rule.
     */
    public Walker withPreference(Comparator<Candidate> order) {
        return new Walker(
                leapers, numbering, start, visits, limit, Optional.of(Require.present("preference", order)), retreats);
    }

    /**
     * Walks, and keeps the path: half a byte a move for a leaper, and at most one byte for any piece.
     *
     * @throws IllegalArgumentException if {@link #summary} would, or if the path would take more than half of the heap,
     *     or more than is free
     */
    public Walk walk() {
        MoveList path = new MoveList(steps().size());
        WalkSummary summary = runAsJob(path::add);
        return Walk.byRule(this, path, summary);
    }

    /**
     * Walks, and keeps only the length, the last number and the ending.
     *
     * @throws IllegalArgumentException if the start is off the board; if the walk strays more than a billion squares
     *     from the origin; if its visited squares would take more than half of the heap, or more than is free; or if a
     *     numbering of your own gives one number to the two best squares, or overflows beside the last square
     */
    public WalkSummary summary() {
        return runAsJob(move -> {});
    }

    private WalkSummary runAsJob(IntConsumer path) {
        try (Job job = Job.start("Walking to a trap or the limit", limit)) {
            return run(path, job::reach);
        }
    }

    /** Does what {@link Piece#walk} does, in the fastest way that these rules allow. */
    WalkSummary run(IntConsumer path, LongConsumer progress) {
        return FastWalks.canFollow(this) ? FastWalks.walk(this, path, progress) : new Piece(this).walk(path, progress);
    }

    /** Returns the piece, or the first of its {@link #leapers}. */
    public Leaper leaper() {
        return leapers.get(0);
    }

    /** Returns the leapers whose moves the piece has. */
    public List<Leaper> leapers() {
        return leapers;
    }

    /** Returns the piece's moves, each once. */
    public List<Point> moves() {
        return leapers.stream()
                .flatMap(each -> each.moves().stream())
                .distinct()
                .toList();
    }

    /** Returns the offsets that a path's entries index: the moves and, if the piece retreats, their reverses. */
    List<Point> steps() {
        return retreats
                ? Stream.concat(moves().stream(), moves().stream().map(Point::negated))
                        .toList()
                : moves();
    }

    /** Returns whether the piece goes back when it is stuck. */
    public boolean retreats() {
        return retreats;
    }

    /** Returns the board. */
    public Numbering numbering() {
        return numbering;
    }

    /**
     * Returns the square where the piece starts.
     *
     * @throws IllegalArgumentException if that is off the board, or {@link Numbering#locate} does not find its number
     */
    public Point start() {
        Point square = start.on(numbering);
        if (!numbering.contains(square.x(), square.y())) {
            throw Require.broken("the start", square, "a square of " + numbering);
        }
        return square;
    }

    /** Returns how often the piece may stand on one square. */
    public int visits() {
        return visits;
    }

    /** Returns the most squares that a walk may have. */
    public int limit() {
        return limit;
    }

    /** Returns the rule of your own for choosing, if there is one. */
    public Optional<Comparator<Candidate>> preference() {
        return preference;
    }

    /**
     * Returns whether the other is a walker with the same rules. A start is the same whether it was given by number or
     * by place. Java cannot compare what two lambdas do, so a formula or a preference must be the same object.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Walker walker
                && leapers.equals(walker.leapers)
                && retreats == walker.retreats
                && visits == walker.visits
                && limit == walker.limit
                && preference.equals(walker.preference)
                && numbering.equals(walker.numbering)
                && start.isSameAs(walker.start, numbering);
    }

    @Override
    public int hashCode() {
        return Objects.hash(leapers, numbering, start.numberOn(numbering), visits, limit, preference, retreats);
    }

    @Override
    public String toString() {
        return leapers.stream().map(Leaper::toString).collect(joining(" + ")) + " on " + numbering
                + (visits > 1 ? ", " + visits + " visits a square" : "")
                + (preference.isPresent() ? ", by your rule" : "")
                + (retreats ? ", with retreat" : "");
    }
}
