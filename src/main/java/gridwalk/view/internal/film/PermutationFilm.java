package gridwalk.view.internal.film;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.magic.Magic;
import gridwalk.magic.MagicReport;
import gridwalk.magic.MagicSearch;
import gridwalk.magic.PermutationStep;
import gridwalk.magic.Permutations;
import gridwalk.view.Animation;
import gridwalk.view.Mark;
import gridwalk.view.Tile;
import gridwalk.view.internal.paint.Board;
import gridwalk.view.internal.paint.Face;
import gridwalk.view.internal.paint.Highlight;
import gridwalk.view.internal.paint.LineSums;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Animates how each permutation becomes the next and, in a search, how the square that it fills is judged. */
public final class PermutationFilm {
    private static final int MAX_ITEMS = 12;
    private static final int MAX_STEPS = 24;
    private static final int OPENING_TESTS = 6;
    private static final int TESTS_BEFORE_A_FIND = 2;

    /** The square and its sums stand this far down and right, below the row of numbers and its labels. */
    private static final int INDENT = 2;

    private final Animation film;

    private PermutationFilm(String title, int rows, int columns) {
        film = new Animation(title).window(0, 0, rows, columns);
    }

    /** Records the arrangements after this one, until it comes round again or there have been enough. */
    public static Animation of(int[] start) {
        Require.between("the number of items", Require.present("items", start).length, 1, MAX_ITEMS);
        PermutationFilm story = new PermutationFilm("The permutations after " + Words.spaced(start), 2, start.length);
        story.film.frame(row(start), "The start\nStart from " + Words.spaced(start) + ".");
        int[] items = start;
        int steps = 0;
        do {
            items = story.advance("Step " + ++steps, items);
        } while (steps < MAX_STEPS && !Arrays.equals(items, start));
        String ending = Arrays.equals(items, start)
                ? "After " + Words.count(steps, "step") + " we are back at the start."
                : "The player stops here, after " + Words.count(steps, "step") + ".";
        return story.film.frame(row(items), "Step " + steps + "\n" + ending, Mark.event("the end"));
    }

    /** Records a search's opening, and the stretch round each find. */
    public static Animation of(MagicSearch search) {
        PermutationFilm story = new PermutationFilm("The search after " + Words.spaced(search.start()), 7, 9);
        story.film.frame(
                row(search.start()),
                "The start\nStart from " + Words.spaced(search.start()) + ". The start itself is tested last.");
        long startRank = Permutations.rank(search.start());
        int done = 0;
        for (int test : testsToPlay(search, startRank)) {
            int[] before = Permutations.unrank(9, (startRank + test - 1) % search.tested());
            if (test > done + 1) {
                String skipped = Words.count(test - done - 1L, "permutation");
                story.film.frame(
                        row(before), "Skipping ahead\nThe player skips " + skipped + ". None of them is magic.");
            }
            String heading = "Test " + Words.count(test) + " of " + Words.count(search.tested());
            story.judge(heading, story.advance(heading, before));
            done = test;
        }
        String ending =
                "The search is back at its start. It found " + search.count() + " magic squares; this was the first.";
        story.showSquare(Magic.report(search.first()), "All tested\n" + ending, new Marks().add(Mark.event("the end")));
        return story.film.still(search);
    }

    /** Returns the opening tests, those round each find, the one that wraps, and the last. */
    private static SortedSet<Integer> testsToPlay(MagicSearch search, long startRank) {
        TreeSet<Integer> tests = new TreeSet<>(List.of((int) (search.tested() - startRank), search.tested()));
        IntStream.rangeClosed(1, OPENING_TESTS).forEach(tests::add);
        for (MagicSearch.Find find : search.finds()) {
            IntStream.rangeClosed(find.tested() - TESTS_BEFORE_A_FIND, find.tested() + 1)
                    .forEach(tests::add);
        }
        return tests.subSet(1, search.tested() + 1);
    }

    /** Records the moves from this arrangement to the next, and returns that one. */
    private int[] advance(String heading, int[] items) {
        PermutationStep step = Permutations.step(items);
        int[] after = arrayOf(step.after());
        if (step.wraps()) {
            String why =
                    "No number is smaller than the one after it, so there is no pivot: this is the last permutation.";
            film.frame(row(items), heading + ": no pivot\n" + why, Mark.event("the wrap"));
            String wrap =
                    "Reverse everything, which wraps round to the first permutation, " + Words.spaced(after) + ".";
            film.frame(row(after), heading + ": reverse\n" + wrap);
        } else {
            recordMoves(heading, step);
        }
        return after;
    }

    private void recordMoves(String heading, PermutationStep step) {
        int[] before = arrayOf(step.before());
        int[] swapped = arrayOf(step.swapped());
        int[] after = arrayOf(step.after());
        int pivot = step.pivot();
        int partner = step.partner();
        int low = before[pivot];
        int high = before[partner];

        String found = "From the right, " + low
                + " is the first number that is smaller than the one after it. It is the pivot; the tail after it, "
                + tail(before, step) + ", cannot be made any larger.";
        film.frame(
                row(before, Map.of(pivot, "pivot")),
                heading + ": pivot\n" + found,
                askForPivot(before, markTail(step)).add(Mark.chosen(0, pivot)).toArray());

        String paired =
                "The smallest number in the tail that is larger than " + low + " is " + high + ". It is the partner.";
        film.frame(
                row(before, Map.of(pivot, "pivot", partner, "partner")),
                heading + ": partner\n" + paired,
                askForPartner(before, step)
                        .add(Mark.here(0, pivot))
                        .add(Mark.chosen(0, partner))
                        .toArray());

        String swap = "Swap " + low + " and " + high + ".";
        film.frame(row(swapped), heading + ": swap\n" + swap, Mark.here(0, pivot), Mark.here(0, partner));

        String reversed = step.pivot() == after.length - 2
                ? "The tail is one number, so reversing it changes nothing."
                : "Reverse the tail, " + tail(swapped, step) + ", to make it as small as it can be: "
                        + tail(after, step) + ".";
        film.frame(
                row(after),
                heading + ": reverse\n" + reversed + " The next permutation is " + Words.spaced(after) + ".",
                markTail(step).toArray());
    }

    private static Marks askForPivot(int[] items, Marks marks) {
        for (int index = 0; index < items.length; index++) {
            String why = index == items.length - 1
                    ? " has no number after it."
                    : items[index] < items[index + 1]
                            ? " is smaller than the next, but so is a number further right."
                            : " is not smaller than the next.";
            marks.refuse(new Cell(0, index), items[index] + why);
        }
        return marks.ask("Which number is the pivot?", "Click a number in the top row.");
    }

    private static Marks askForPartner(int[] items, PermutationStep step) {
        int pivot = items[step.pivot()];
        Marks marks = new Marks()
                .ask("The pivot is " + pivot + ". Which number is its partner?", "Click a number in the top row.");
        for (int index = 0; index < items.length; index++) {
            String why = index <= step.pivot()
                    ? " is not in the tail, which starts after the pivot."
                    : items[index] <= pivot
                            ? " is not larger than the pivot."
                            : items[index] == items[step.partner()]
                                    ? " is there more than once. Take the last."
                                    : " is larger than the pivot, but not the smallest such number.";
            marks.refuse(new Cell(0, index), items[index] + why);
        }
        return marks;
    }

    private void judge(String heading, int[] items) {
        MagicReport report = Magic.report(Grid.square(items));
        String verdict = report.isMagic()
                ? "Every line adds up to " + report.target() + ". This one is magic."
                : Words.capitalized(report.failingLines().get(0).toString()) + ", not " + report.target()
                        + ", so it is not magic.";
        Marks marks = report.isMagic() ? new Marks().add(Mark.event("a magic square")) : new Marks();
        showSquare(report, heading + ": judge\nFill the square row by row. " + verdict, marks);
    }

    /** Shows a square and its sums under the permutation that fills it. */
    private void showSquare(MagicReport report, String caption, Marks marks) {
        Board sums = LineSums.board(report);
        for (int row = 0; row < sums.rows(); row++) {
            for (int column = 0; column < sums.columns(); column++) {
                if (sums.at(row, column) instanceof Face sum && sum.highlight() == Highlight.WRONG) {
                    marks.add(Mark.wrong(INDENT + row, INDENT + column));
                }
            }
        }
        Animation.Cells items = row(report.grid().numbers().toArray());
        film.frame(
                (row, column) -> row < INDENT ? items.at(row, column) : tileOf(sums.at(row - INDENT, column - INDENT)),
                caption,
                marks.toArray());
    }

    private static @Nullable Object tileOf(@Nullable Object cell) {
        if (cell instanceof Face face) {
            return face.isLabel() ? Tile.label(face.text()) : Tile.of(face.text(), face.fill());
        }
        return cell;
    }

    private static Marks markTail(PermutationStep step) {
        Marks marks = new Marks();
        IntStream.range(step.pivot() + 1, step.before().size()).forEach(index -> marks.add(Mark.open(0, index)));
        return marks;
    }

    private static String tail(int[] items, PermutationStep step) {
        return Words.spaced(Arrays.copyOfRange(items, step.pivot() + 1, items.length));
    }

    private static Animation.Cells row(int[] items) {
        return row(items, Map.of());
    }

    /** Returns the items in row 0, with labels under some of them. */
    private static Animation.Cells row(int[] items, Map<Integer, String> labels) {
        return (row, column) -> row == 0 ? items[column] : Tile.label(row == 1 ? labels.getOrDefault(column, "") : "");
    }

    private static int[] arrayOf(List<Integer> items) {
        return items.stream().mapToInt(Integer::intValue).toArray();
    }
}
