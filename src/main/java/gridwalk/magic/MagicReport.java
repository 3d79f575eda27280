package gridwalk.magic;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.magic.Line.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How magic a square is: which properties it has, and which lines spoil it. Get one from {@link Magic#report}. */
public final class MagicReport {
    private static final int LINES_NAMED = 3;

    private final Grid square;
    private final int n;
    private final List<Line> lines;
    private final boolean full;
    private final Optional<String> abnormality;
    private final long target;

    MagicReport(Grid square) {
        this.square = Require.present("grid", square);
        n = square.rows();
        if (square.columns() != n) {
            throw Require.broken(
                    "the grid",
                    n + "×" + square.columns(),
                    "square to be judged as a magic square" + (n == 1 ? ": put each row on a line of its own" : "")
                            + ". If a row or a column is all empty, type a dot in each of its cells");
        }
        lines = Stream.of(
                        linesOf(Direction.ROW, n),
                        linesOf(Direction.COLUMN, n),
                        linesOf(Direction.DIAGONAL, 1),
                        linesOf(Direction.ANTIDIAGONAL, 1))
                .flatMap(group -> group)
                .toList();
        full = square.numbers().count() == (long) n * n;
        abnormality = full ? findAbnormality(square) : Optional.of("some cells are empty");
        target = isNormal() || !full ? Magic.constant(n) : commonestSum(lines);
    }

    private Stream<Line> linesOf(Direction direction, int count) {
        return IntStream.range(0, count).mapToObj(index -> Line.of(square, direction, index));
    }

    private static Optional<String> findAbnormality(Grid square) {
        OptionalInt repeated = square.repeatedNumber();
        if (repeated.isPresent()) {
            return Optional.of(repeated.getAsInt() + " appears more than once");
        }
        int last = square.rows() * square.rows();
        return square.numbers()
                .filter(number -> number < 1 || number > last)
                .mapToObj(number -> number + " is not from 1 to " + last)
                .findFirst();
    }

    private static long commonestSum(List<Line> lines) {
        Map<Long, Long> tally = lines.stream().collect(groupingBy(Line::sum, LinkedHashMap::new, counting()));
        return Collections.max(tally.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Returns the square that was judged. */
    public Grid grid() {
        return square;
    }

    /**
     * Returns the sum that every line should have: the magic constant, or, for a full square of other numbers than 1
     * to n², the sum that most of its lines have.
     */
    public long target() {
        return target;
    }

    /** Returns the rows, then the columns, then the two main diagonals. */
    public List<Line> lines() {
        return lines;
    }

    /** Returns the finished lines whose sum is not the {@link #target()}. */
    public List<Line> failingLines() {
        return lines.stream()
                .filter(line -> line.sum() != target && !isOpen(line))
                .toList();
    }

    /** Returns the lines that still have an empty cell, and so neither fail nor pass. */
    public List<Line> openLines() {
        return lines.stream().filter(this::isOpen).toList();
    }

    private boolean isOpen(Line line) {
        return !full && !line.isFilledIn(square);
    }

    /** Returns whether the square holds 1 to n², once each. */
    public boolean isNormal() {
        return abnormality.isEmpty();
    }

    /** Returns whether all rows and columns have the same sum, whatever the numbers and the diagonals. */
    public boolean isSemiMagic() {
        return full && allReachTarget(lines.stream().limit(2L * n));
    }

    /** Returns whether the square is normal, and its rows, columns and both diagonals have the same sum. */
    public boolean isMagic() {
        return isNormal() && allReachTarget(lines.stream());
    }

    /** Returns whether the square is magic, and each two cells opposite through the centre add up to n² + 1. */
    public boolean isAssociative() {
        return isMagic() && square.cells().allMatch(cell -> sumWithOpposite(cell) == n * n + 1);
    }

    /** Returns whether the square is magic, and so are its broken diagonals, which wrap round the edges. */
    public boolean isPandiagonal() {
        return isMagic()
                && allReachTarget(linesOf(Direction.DIAGONAL, n))
                && allReachTarget(linesOf(Direction.ANTIDIAGONAL, n));
    }

    private int sumWithOpposite(Cell cell) {
        return square.get(cell.row(), cell.column()) + square.get(n - 1 - cell.row(), n - 1 - cell.column());
    }

    private boolean allReachTarget(Stream<Line> someLines) {
        return someLines.allMatch(line -> line.sum() == target);
    }

    /** Returns whether the other is a report on an equal grid. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MagicReport report && square.equals(report.square);
    }

    @Override
    public int hashCode() {
        return square.hashCode();
    }

    /** Returns the verdict and its reasons. */
    @Override
    public String toString() {
        if (isMagic()) {
            List<String> properties = new ArrayList<>(List.of("Magic"));
            if (isAssociative()) {
                properties.add("associative");
            }
            if (isPandiagonal()) {
                properties.add("pandiagonal");
            }
            return Words.list(properties) + ": every line adds up to " + target + ".";
        }
        if (!full) {
            return describeUnfinished();
        }
        return (isNormal() && isSemiMagic() ? "Only semi-magic: " : "Not magic: ")
                + abnormality.map(reason -> reason + "; ").orElse("")
                + describeLines() + ".";
    }

    private String describeUnfinished() {
        int open = openLines().size();
        return "Unfinished: " + Words.count(open, "line") + (open == 1 ? " is" : " are") + " still open"
                + findAbnormality(square).map(reason -> "; " + reason).orElse("")
                + (failingLines().isEmpty() ? "" : "; " + describeLines()) + ".";
    }

    private String describeLines() {
        List<Line> failing = failingLines();
        if (failing.isEmpty()) {
            return "yet every line adds up to " + target;
        }
        String which = failing.size() <= LINES_NAMED
                ? Words.list(failing)
                : Words.count(failing.size()) + " lines fail, and " + failing.get(0);
        return which + ", not " + target;
    }
}
