package gridwalk.magic.internal.completion;

import gridwalk.job.Job;
import gridwalk.magic.internal.completion.Plan.Bound;
import gridwalk.magic.internal.completion.Plan.Stage;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Backtracks through a plan's free cells. It keeps its own stack, so it can stop at any square and go on later. */
final class Search {
    private static final int TRIES_PER_CHECK = 1 << 16;

    /** A stage, with the numbers that its free cell has to try. */
    private final class Level {
        final int free;
        final int start;
        final int[] forced;
        final Formula[] formulas;

        /** Each forced cell's numerator is its base, plus its factor times the free cell. */
        final long[] bases;

        final long[] factors;
        final Bound[] bounds;
        final int[] choices;
        int count;
        int next;

        Level(Plan plan, Stage stage) {
            free = stage.free();
            start = stage.start();
            forced = stage.forced().stream().mapToInt(cell -> cell).toArray();
            formulas = stage.forced().stream().map(plan::formulaOf).toArray(Formula[]::new);
            bases = Stream.of(formulas)
                    .mapToLong(formula -> formula.numeratorAt(square))
                    .toArray();
            factors = Stream.of(formulas)
                    .mapToLong(formula -> free == Plan.NO_CELL ? 0 : formula.factorOf(free))
                    .toArray();
            bounds = stage.bounds().toArray(Bound[]::new);
            choices = new int[plan.puzzle().numbers().size()];
        }

        /** Lists the unused numbers that are worth a try in the free cell. */
        void listChoices() {
            square[free] = 0;
            next = 0;
            long suitable = Stock.EVERY_INDEX;
            for (int index = 0; index < forced.length; index++) {
                bases[index] = formulas[index].numeratorAt(square);
                if (formulas[index].divisor() == 1) {
                    suitable &= stock.suiting(bases[index], factors[index]);
                }
            }
            long least = Integer.MIN_VALUE;
            long most = Integer.MAX_VALUE;
            for (Bound bound : bounds) {
                Formula sum = bound.formula();
                long base = sum.numeratorAt(square);
                double one = (double) (bound.least() * sum.divisor() - base) / sum.factorOf(free);
                double other = (double) (bound.most() * sum.divisor() - base) / sum.factorOf(free);
                least = Math.max(least, (long) Math.ceil(Math.min(one, other)));
                most = Math.min(most, (long) Math.floor(Math.max(one, other)));
            }
            count = stock.list(least, most, suitable, choices);
        }

        /** Puts a number in the free cell, and returns whether every forced cell then gets its own. */
        boolean fill(int number) {
            if (free != Plan.NO_CELL) {
                put(free, number);
            }
            for (int index = 0; index < forced.length; index++) {
                long value = quotient(bases[index] + factors[index] * number, formulas[index].divisor());
                if (!stock.has(value)) {
                    return false;
                }
                put(forced[index], (int) value);
            }
            return true;
        }
    }

    private final Level[] levels;
    private final Stock stock;
    private final int[] square;

    /** The numbers in the square, in the order in which they were put there. */
    private final int[] used;

    private int usedCount;
    private int depth;
    private long tries;
    private @Nullable Random shuffler;

    Search(Plan plan) {
        square = new int[plan.puzzle().cellCount()];
        levels = plan.stages().stream().map(stage -> new Level(plan, stage)).toArray(Level[]::new);
        stock = new Stock(plan.puzzle().numbers());
        used = new int[square.length];
        rewind();
    }

    private void rewind() {
        depth = 0;
        levels[0].next = 0;
        levels[0].count = 1;
    }

    /** Starts again, and from now on tries each cell's numbers in a random order. */
    void restart(Random random) {
        shuffler = random;
        rewind();
    }

    /** Goes on to the next square, and returns whether it found one within {@code moreTries} tries. */
    boolean advance(long moreTries) {
        long lastTry = tries + Math.min(moreTries, Long.MAX_VALUE - tries);
        while (depth >= 0 && tries < lastTry) {
            Level level = levels[depth];
            if (level.next == level.count) {
                depth--;
            } else if (tryNext(level)) {
                if (depth == levels.length - 1) {
                    return true;
                }
                levels[++depth].listChoices();
            }
        }
        return false;
    }

    private boolean tryNext(Level level) {
        if (++tries % TRIES_PER_CHECK == 0) {
            Job.stopIfInterrupted();
        }
        while (usedCount > level.start) {
            stock.flip(used[--usedCount]);
        }
        int index = shuffler == null ? level.next : shuffler.nextInt(level.next, level.count);
        int number = level.choices[index];
        level.choices[index] = level.choices[level.next++];
        return level.fill(number);
    }

    private void put(int cell, int number) {
        square[cell] = number;
        used[usedCount++] = number;
        stock.flip(number);
    }

    /** Divides exactly. If there is a remainder, it returns a sentinel that is never in the stock. */
    private static long quotient(long numerator, long divisor) {
        if (divisor == 1) {
            return numerator;
        }
        return numerator % divisor == 0 ? numerator / divisor : Integer.MAX_VALUE;
    }

    /** Returns whether every way has been tried. */
    boolean isOver() {
        return depth < 0;
    }

    /** Returns the square that was just found, row by row. */
    int[] square() {
        return square.clone();
    }

    Optional<int[]> nextSquare() {
        return advance(Long.MAX_VALUE) ? Optional.of(square()) : Optional.empty();
    }

    /** Counts the squares whose first free cell holds this number. The plan must have a free cell. */
    long countWith(int first) {
        rewind();
        if (!tryNext(levels[0])) {
            return 0;
        }
        Level level = levels[++depth];
        level.listChoices();
        level.count = IntStream.of(level.choices).limit(level.count).anyMatch(choice -> choice == first) ? 1 : 0;
        level.choices[0] = first;
        long count = 0;
        while (advance(Long.MAX_VALUE)) {
            count++;
        }
        return count;
    }

    /**
     * Estimates how many tries the whole search takes, by Knuth's method: it follows one random path, and assumes that
     * every other branches in the same way. The estimate is unbiased, so callers average many.
     */
    double guessTries(Random random) {
        restart(random);
        double paths = 1;
        double total = 1;
        while (levels[depth].count > 0 && tryNext(levels[depth]) && depth < levels.length - 1) {
            levels[++depth].listChoices();
            paths *= levels[depth].count;
            total += paths;
        }
        return total;
    }
}
