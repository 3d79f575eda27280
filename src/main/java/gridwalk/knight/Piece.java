package gridwalk.knight;

import gridwalk.job.Job;
import gridwalk.knight.internal.store.MoveList;
import gridwalk.knight.internal.store.VisitCounts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;

/** A piece in the middle of a walk: where it stands, and where it has been. The rules of every walk are here. */
final class Piece {
    private static final int SQUARES_PER_REPORT = 256;

    private final Walker rules;
    private final Numbering board;
    private final List<Point> moves;
    private final Comparator<Point> byNumber = Comparator.comparingLong(this::number);
    private final VisitCounts visits;

    /** The moves that a piece which retreats can still undo. */
    private final MoveList wayBack;

    private boolean hasRetreatedFromAnEdge;

    private Point position;
    private int length;

    /** Puts a piece on its start. */
    Piece(Walker rules) {
        this(rules, new VisitCounts(rules.visits()), 0, rules.start());
        visits.visit(position.x(), position.y());
    }

    /** Puts a piece on the square that it reached after {@code jumps} jumps, given its visits up to then. */
    Piece(Walker rules, VisitCounts earlier, int jumps, Point square) {
        this.rules = rules;
        board = rules.numbering();
        moves = rules.moves();
        wayBack = new MoveList(moves.size());
        visits = earlier;
        position = square;
        length = jumps + 1;
    }

    /**
     * Jumps until it can go neither on nor back, or the limit is reached.
     *
     * @param path receives each chosen step as an index into {@link Walker#steps}, even a last one that the limit stops
     *     the piece from taking
     * @param progress receives the length so far, at intervals
     */
    WalkSummary walk(IntConsumer path, LongConsumer progress) {
        for (Optional<Point> next = choose(); next.isPresent() || !wayBack.isEmpty(); next = choose()) {
            int move = next.isPresent() ? moveTo(next.get()) : wayBack.removeLast();
            path.accept(next.isPresent() ? move : moves.size() + move);
            if (length == rules.limit()) {
                return new WalkSummary(length, number(position), Ending.LIMIT);
            }
            if (next.isEmpty()) {
                hasRetreatedFromAnEdge |= ending() == Ending.EDGE;
                standOn(position.plus(moves.get(move).negated()));
            } else {
                jumpTo(next.get());
                if (rules.retreats()) {
                    wayBack.add(move);
                }
            }
            if (length % SQUARES_PER_REPORT == 0) {
                progress.accept(length);
            }
        }
        return summary();
    }

    /** Returns the index of the move that leads to this square, or -1 if it is out of reach. */
    int moveTo(Point square) {
        return moves.indexOf(new Point(square.x() - position.x(), square.y() - position.y()));
    }

    void jumpTo(Point square) {
        standOn(square);
        visits.visit(square.x(), square.y());
    }

    /** Goes to a square without using up a visit, as in a retreat. */
    void standOn(Point square) {
        Job.stopIfInterrupted();
        if (Math.max(Math.abs(square.x()), Math.abs(square.y())) > Point.MAX_COORDINATE) {
            throw new IllegalArgumentException("the walk reached " + square
                    + ", but it must stay within a billion squares of the origin: lower withLimit to " + length);
        }
        position = square;
        length++;
    }

    /** Returns the free square that the rule likes best. */
    Optional<Point> choose() {
        List<Point> choices = targets(position, this::isFree);
        if (rules.preference().isPresent()) {
            choices = favourites(choices, rules.preference().get());
        }
        choices.sort(byNumber);
        if (choices.size() > 1 && number(choices.get(0)) == number(choices.get(1))) {
            throw new IllegalArgumentException(choices.get(0) + " and " + choices.get(1) + " both have the number "
                    + number(choices.get(0)) + ", but each square must have its own, or the piece cannot choose");
        }
        return choices.isEmpty() ? Optional.empty() : Optional.of(choices.get(0));
    }

    /** Returns the squares that tie for first place under a rule of the student's own. */
    private List<Point> favourites(List<Point> squares, Comparator<Candidate> preference) {
        List<Point> favourites = new ArrayList<>();
        Candidate best = null;
        for (Point square : squares) {
            int exits = targets(square, this::isFree).size();
            Candidate candidate = new Candidate(square.x(), square.y(), number(square), exits);
            int order = best == null ? -1 : preference.compare(candidate, best);
            if (order < 0) {
                best = candidate;
                favourites.clear();
            }
            if (order <= 0) {
                favourites.add(square);
            }
        }
        return favourites;
    }

    /** Returns the places one jump from {@code from} that pass the test. */
    private List<Point> targets(Point from, Predicate<Point> test) {
        List<Point> targets = new ArrayList<>(moves.size());
        for (Point move : moves) {
            Point target = from.plus(move);
            if (test.test(target)) {
                targets.add(target);
            }
        }
        return targets;
    }

    private boolean isFree(Point square) {
        return !isUsedUp(square) && !isOffBoard(square);
    }

    private boolean isUsedUp(Point square) {
        return visits.isUsedUp(square.x(), square.y());
    }

    private boolean isOffBoard(Point square) {
        return !board.contains(square.x(), square.y());
    }

    private long number(Point square) {
        return board.number(square.x(), square.y());
    }

    /** Returns how the walk would be summed up if it ended here. */
    WalkSummary summary() {
        return new WalkSummary(length, number(position), ending());
    }

    private Ending ending() {
        if (!targets(position, this::isFree).isEmpty()) {
            return Ending.LIMIT;
        }
        List<Point> offBoard = targets(position, this::isOffBoard);
        offBoard.forEach(square -> board.requireTrueEdge(position, square));
        return hasRetreatedFromAnEdge || (board.hasEdge() && !offBoard.isEmpty()) ? Ending.EDGE : Ending.TRAPPED;
    }

    /** Returns what the piece sees from here, given what its rule picks and where it goes next. */
    Jump describe(Optional<Point> preferred, Optional<Point> next) {
        return new Jump(
                length - 1,
                position,
                targets(position, this::isFree).stream().sorted(byNumber).toList(),
                targets(position, this::isUsedUp).stream().sorted(byNumber).toList(),
                targets(position, this::isOffBoard),
                preferred,
                next);
    }
}
