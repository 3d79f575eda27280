package gridwalk.magic;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.magic.internal.completion.Plan;
import gridwalk.magic.internal.completion.Puzzle;
import gridwalk.magic.internal.completion.Solver;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The magic squares that agree with a partly filled one. It is immutable, and searches only when it is asked.
 *
 * <pre>{@code
 * Completion.of(Grid.parse("2 7 . / . . . / . . .")).first()     // 2 7 6 / 9 5 1 / 4 3 8
 * Completion.ofOrder(5).with(Property.PANDIAGONAL).count()       // 28,800
 * }</pre>
 *
 * <p>To read the method, read {@code PlainCompletion}. {@code internal.completion} has the algebra and the faster
 * search.
 */
public final class Completion {
    /** Says that a search reached its limit. There may be a square all the same. */
    public static final class GaveUp extends RuntimeException {
        private static final long serialVersionUID = 1;

        private GaveUp(long tries) {
            super("The search gave up after " + Words.count(tries) + " tries. There may be a square all the same.");
        }
    }

    private static final int MAX_ORDER = 8;
    private static final int MAX_NUMBERS = 1000;
    private static final int MAX_NUMBER = 1_000_000;
    private static final int MAX_STEPS = 3000;
    private static final long MAX_TRIES = 100_000_000;
    private static final double MAX_TRIES_TO_COUNT = 2e10;

    private final Grid given;
    private final List<Integer> numbers;
    private final Set<Property> properties;
    private final MagicRules layout;

    private Completion(Grid given, List<Integer> numbers, Set<Property> properties) {
        this.given = given;
        this.numbers = numbers;
        this.properties = properties;
        layout = new MagicRules(given.rows());
    }

    /**
     * Returns the ways to fill a square's empty cells, so that it holds 1 to n² and is magic.
     *
     * @throws IllegalArgumentException if the grid is not square, or its order is above 8
     */
    public static Completion of(Grid given) {
        if (Require.present("grid", given).rows() != given.columns()) {
            throw Require.broken(
                    "the grid",
                    given.rows() + "×" + given.columns(),
                    "square. A row or a column that is all blank may have been dropped: type a dot in each of its cells");
        }
        int order = Require.between("the order", given.rows(), 1, MAX_ORDER);
        return new Completion(given, normalNumbers(order), Set.of());
    }

    /**
     * Returns the ways to fill an empty square.
     *
     * @throws IllegalArgumentException if n is not from 1 to 8
     */
    public static Completion ofOrder(int n) {
        return of(Grid.of(new int[Require.between("n", n, 1, MAX_ORDER)][n]).emptyWhere(0));
    }

    private static List<Integer> normalNumbers(int order) {
        return IntStream.rangeClosed(1, order * order).boxed().toList();
    }

    /** Returns a completion whose squares must also have this property. */
    public Completion with(Property property) {
        Set<Property> more = EnumSet.of(Require.present("property", property));
        more.addAll(properties);
        return new Completion(given, numbers, more);
    }

    /**
     * Returns the squares that are made of other numbers than 1 to n², each used at most once. If there are more
     * numbers than cells, the lines may have any sum, as long as it is the same for all.
     *
     * @throws IllegalArgumentException unless there are from n² to 1,000 different numbers, each within a million of 0
     */
    public Completion withNumbers(int... numbers) {
        int cells = given.rows() * given.rows();
        Require.between("the count of numbers", Require.present("numbers", numbers).length, cells, MAX_NUMBERS);
        List<Integer> sorted = IntStream.of(numbers).sorted().boxed().toList();
        for (int index = 0; index < sorted.size(); index++) {
            int number = Require.between("each number", sorted.get(index), -MAX_NUMBER, MAX_NUMBER);
            if (index > 0 && number == sorted.get(index - 1)) {
                throw new IllegalArgumentException(number + " is among the numbers twice, but they must all differ");
            }
        }
        return new Completion(given, sorted, properties);
    }

    /** Returns the partly filled square. */
    public Grid given() {
        return given;
    }

    /**
     * Returns one of the squares, always the same one, or nothing if there is certainly none.
     *
     * @throws GaveUp if 100 million tries neither find a square nor rule one out
     */
    public Optional<Grid> first() {
        return firstWithin(MAX_TRIES);
    }

    Optional<Grid> firstWithin(long tries) {
        return solver().flatMap(solver -> regularSquare()
                .or(() -> solver.first(tries, this::narrowerPlan, () -> new GaveUp(tries))
                        .map(Grid::square)));
    }

    private Optional<Grid> regularSquare() {
        if (!properties.contains(Property.PANDIAGONAL) || given.rows() != RegularSquares.ORDER || !isNormal()) {
            return Optional.empty();
        }
        return RegularSquares.agreeingWith(given)
                .filter(square -> !properties.contains(Property.ASSOCIATIVE)
                        || Magic.report(square).isAssociative())
                .findFirst();
    }

    private boolean isNormal() {
        return numbers.equals(normalNumbers(given.rows()));
    }

    /**
     * Returns why there is no square, or nothing if there is one.
     *
     * @throws GaveUp if {@link #first} does
     */
    public Optional<String> whyNone() {
        // A pasted block of numbers loses the blank cells round it, and what is left may be a tiny square.
        boolean mayBeCutDown = given.rows() < 3 && given.numbers().count() == numbers.size();
        return obstacle(Plan.of(puzzle()))
                .map(reason -> mayBeCutDown ? reason + " If blank cells were dropped, type a dot in each." : reason)
                .or(() -> first().isPresent()
                        ? Optional.empty()
                        : Optional.of("Every way to fill the free cells was tried, and none works."));
    }

    /**
     * Counts the squares, on every core. Rotations and reflections are counted, where they agree with the given cells.
     *
     * @throws IllegalArgumentException if a sample shows that it would take over 20 billion tries
     */
    public long count() {
        if (equals(ofOrder(5))) {
            return Census.count(5);
        }
        return solver().map(Completion::countIfFeasible).orElse(0L);
    }

    private static long countIfFeasible(Solver solver) {
        double tries = solver.triesToCount();
        if (tries > MAX_TRIES_TO_COUNT) {
            throw new IllegalArgumentException(
                    "counting these squares would take about 10^" + Math.round(Math.log10(tries))
                            + " tries, but the limit is 20 billion: give more cells, or ask for first()");
        }
        return solver.count();
    }

    /**
     * Returns the squares, each found when it is asked for. They come in order, and above order 5 that can make even
     * one slow to find: {@link #first} has a quicker way.
     */
    public Stream<Grid> squares() {
        return solver().map(Solver::squares).orElseGet(Stream::empty).map(Grid::square);
    }

    /**
     * Returns the cells in which the search tries numbers, in its order. Once they are filled, the sums force all the
     * others. There are none if the sums contradict each other.
     */
    public List<Cell> freeCells() {
        return Plan.of(puzzle()).stream()
                .flatMap(plan -> plan.freeCells().stream())
                .map(layout::cellAt)
                .toList();
    }

    /**
     * Returns the steps of a plain search, until it has a square or has tried everything, or else about its first
     * 3,000. There are none if the sums contradict each other.
     */
    public List<CompletionStep> steps() {
        Optional<Plan> plan = Plan.of(puzzle());
        int limit = obstacle(plan).isPresent() ? 0 : MAX_STEPS;
        return plan.map(found -> PlainCompletion.steps(found, limit)).orElse(List.of());
    }

    private Puzzle puzzle() {
        Map<Integer, Integer> givens = new TreeMap<>();
        given.cells().forEach(cell -> given.at(cell).ifPresent(number -> givens.put(layout.indexOf(cell), number)));
        return new Puzzle(given.rows(), givens, numbers, layout.with(properties));
    }

    private Optional<String> obstacle(Optional<Plan> plan) {
        return new Obstacles(puzzle(), plan, properties).first();
    }

    /** Returns a solver, or nothing if {@link Obstacles} proves that there is no square. */
    private Optional<Solver> solver() {
        Optional<Plan> plan = Plan.of(puzzle());
        return obstacle(plan).isPresent() ? Optional.empty() : plan.map(Solver::new);
    }

    /** Random search rarely finds a pandiagonal square of order 8, unless its 2×2 blocks must have equal sums too. */
    private Optional<Plan> narrowerPlan() {
        if (!properties.contains(Property.PANDIAGONAL) || given.rows() != MAX_ORDER) {
            return Optional.empty();
        }
        Puzzle puzzle = puzzle();
        return Plan.of(puzzle.withRules(Stream.concat(puzzle.rules().stream(), layout.ofBlocks().stream())
                .toList()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Completion completion
                && given.equals(completion.given)
                && numbers.equals(completion.numbers)
                && properties.equals(completion.properties);
    }

    @Override
    public int hashCode() {
        return Objects.hash(given, numbers, properties);
    }

    @Override
    public String toString() {
        String kind = Words.list(List.copyOf(properties)).toLowerCase(Locale.ROOT);
        return Words.capitalized((kind + " magic squares").strip()) + " of order " + given.rows() + ", with "
                + Words.count(given.numbers().count(), "given cell")
                + (isNormal() ? "" : ", from " + Words.count(numbers.size(), "number") + " of your own");
    }
}
