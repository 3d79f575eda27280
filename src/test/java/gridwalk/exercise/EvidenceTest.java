package gridwalk.exercise;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static gridwalk.Fixtures.assertRefused;
import static gridwalk.Fixtures.ints;
import static gridwalk.Fixtures.rows;
import static gridwalk.knight.TrappedKnight.initializeBoard;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.grid.Grid;
import gridwalk.grid.Symmetry;
import gridwalk.knight.TrappedKnight;
import gridwalk.knight.Walk;
import gridwalk.view.internal.paint.Html;
import gridwalk.view.internal.paint.Palette;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a verdict shows of the input and of the two answers. */
class EvidenceTest {
    private static final int[][] SPIRAL = initializeBoard(30);
    private static final String GREY = Html.colour(Palette.PLAIN);

    private static <T> Exercise<T> exercise(String names, Arguments input, Function<Arguments, T> solution) {
        return Exercise.of(List.of(names.split(" ")), Stream.of(input), solution);
    }

    private static Verdict compare(Object yours, Object expected) {
        return exercise("n", Arguments.of(1), in -> expected).check(in -> yours);
    }

    private static int[] walk(int[][] board) {
        return Arrays.stream(TrappedKnight.simulateWalk(board).sequence())
                .mapToInt(Math::toIntExact)
                .toArray();
    }

    /** Returns the marked cells in the order of the page, each as its text and its badge. */
    private static List<String> marks(Verdict verdict) {
        return Pattern.compile(">([^<>]*)<div[^>]*>([●✓✗])</div></td>")
                .matcher(verdict.html())
                .results()
                .map(found -> found.group(1) + found.group(2))
                .toList();
    }

    private static List<String> fills(String text, Verdict verdict) {
        return Pattern.compile("background:(#\\w+)[^>]*>" + text + "<")
                .matcher(verdict.html())
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static void assertShort(Verdict verdict) {
        assertLacks("<img", verdict.html());
        assertTrue(verdict.text().length() < 1500, verdict::text);
    }

    @Test
    void aWrongWalkShowsTheSquaresRoundTheLastRightOne() {
        int[] yours = walk(SPIRAL);
        yours[3] = 16;
        Verdict verdict =
                exercise("board", Arguments.of(SPIRAL), in -> walk(in.board(0))).check(in -> yours);
        assertEquals(List.of("16✗", "3●", "6✓", "16✗", "6✓"), marks(verdict));
        assertContains("Rows 26 to 32, columns 28 to 34 of 61×61", verdict.text());
        assertContains("● The last right number, 3, is at row 29, column 31.", verdict.text());
        assertEquals(GREY, fills("10", verdict).get(0));
        assertShort(verdict);
    }

    @Test
    void aSquareOutOfViewIsSaidToBeSo() {
        int[] yours = walk(SPIRAL);
        yours[3] = 3721;
        assertContains(
                "✗ Your next number, 3721, is at row 60, column 60, outside this part.",
                exercise("board", Arguments.of(SPIRAL), in -> walk(in.board(0)))
                        .check(in -> yours)
                        .text());
    }

    @Test
    void numbersThatAreOnTheBoardByChanceMarkNoSquare() {
        Verdict verdict = exercise("board", Arguments.of(initializeBoard(2)), in -> new int[] {1, in.board(0).length})
                .check(in -> ints("1 4"));
        assertEquals(List.of("4✗", "5✓"), marks(verdict));
    }

    @Test
    void aNumberThatIsOnTwoSquaresMarksNeither() {
        Verdict verdict = exercise("board", Arguments.of(rows("1 2 / 3 3")), in -> in.board(0)[0])
                .check(in -> ints("1 3"));
        assertEquals(List.of("1●", "2✓", "3✗", "2✓"), marks(verdict));
    }

    @Test
    void aRowAndAColumnMarkTheirSquareEvenIfTheMethodThrows() {
        Verdict verdict = exercise("board row column", Arguments.of(SPIRAL, 60, 59), in -> 0)
                .check(in -> in.board(0)[61][0]);
        assertEquals(List.of("3720●"), marks(verdict));
        assertContains("Rows 54 to 60, columns 54 to 60", verdict.text());
        assertShort(verdict);
    }

    @Test
    void aRowAndAColumnMarkNothingOffTheBoardOrAmongTwoBoards() {
        for (Arguments input : List.of(Arguments.of(SPIRAL, 0, 61, 0), Arguments.of(SPIRAL, SPIRAL, 0, 0))) {
            assertLacks(
                    "●",
                    exercise("a b row column", input, in -> 0).check(in -> 1).html());
        }
    }

    @Test
    void aRightSquareAtTheWrongIndexIsNotCrossedOutOnTheBoard() {
        Verdict verdict = exercise("board row column", Arguments.of(rows("1 2 / 3 4"), 0, 0), in -> in.board(0)[1])
                .check(in -> ints("4"));
        assertEquals(List.of("1●", "3✓", "4✗", "3✓"), marks(verdict));
        assertContains("✓ A number that yours lacks, 3, is at row 1, column 0.", verdict.text());
    }

    @Test
    void largeBoardsShowTheSameWindowRoundTheFirstWrongCell() {
        int[][] yours = initializeBoard(30);
        yours[40][50] = 0;
        Verdict verdict = compare(yours, SPIRAL);
        assertEquals(List.of("0✗", SPIRAL[40][50] + "✓"), marks(verdict));
        assertEquals(
                2,
                verdict.text()
                        .lines()
                        .filter("Rows 37 to 43, columns 47 to 53 of 61×61:"::equals)
                        .count());
        assertContains("[40] " + SPIRAL[40][47], verdict.text());
        assertShort(verdict);
    }

    @Test
    void aTurnedBoardShowsWhereTheTwoNumbersStandInTheInput() {
        Verdict verdict = exercise(
                        "square",
                        Arguments.of(SPIRAL),
                        in -> Symmetry.ROTATE_90.apply(Grid.of(in.board(0))).toArray())
                .check(in -> in.board(0));
        assertContains("✓ The expected number, 2, is at row 30, column 31.", verdict.text());
        assertEquals(List.of("2✓", "8✗", "8✗", "2✓"), marks(verdict));
        assertShort(verdict);
    }

    @Test
    void aLargeInputOfTheAnswersSizeIsCutAsTheAnswerIs() {
        int[][] yours = new int[61][61];
        yours[50][50] = 1;
        Verdict verdict =
                exercise("board", Arguments.of(SPIRAL), in -> new int[61][61]).check(in -> yours);
        assertContains("Input: board\nRows 47 to 53, columns 47 to 53", verdict.text());
    }

    @Test
    void aLargeInputWithNoTellingPlaceShowsACornerAndFoldsTheRest() {
        Verdict verdict = exercise("board", Arguments.of(SPIRAL), in -> true).check(in -> false);
        assertContains("Rows 0 to 6, columns 0 to 6", verdict.text());
        assertContains("3720 3721</pre></details>", verdict.html());
        assertShort(verdict);
    }

    @Test
    void aShortRowOfALargeBoardIsInView() {
        int[][] yours = initializeBoard(30);
        yours[40] = Arrays.copyOf(yours[40], 20);
        assertContains("Rows 37 to 43, columns 17 to 23", compare(yours, SPIRAL).text());
    }

    @Test
    void aLongSequenceShowsTheStretchRoundTheFirstDifference() {
        int[] expected = IntStream.range(0, 5000).map(index -> 2 * index).toArray();
        int[] yours = expected.clone();
        yours[3000] = 7;
        Verdict verdict = compare(yours, expected);
        assertContains("Indexes 2993 to 3007 of 5,000", verdict.text());
        assertEquals(List.of("7✗", "6000✓"), marks(verdict));
        assertShort(verdict);
        assertEquals(List.of("8000✓"), marks(compare(Arrays.copyOf(expected, 4000), expected)));
    }

    @Test
    void aLongTextShowsItsFirstDifference() {
        String text = compare("a".repeat(900) + "b", "a".repeat(900) + "c").text();
        assertContains("ab\"", text);
        assertContains("ac\"", text);
    }

    @Test
    void aChangedInputIsShownWhereItChanged() {
        Verdict verdict = exercise("board", Arguments.of(SPIRAL), in -> 0).check(in -> in.board(0)[30][30] = 0);
        assertEquals(List.of("1✓", "0✗"), marks(verdict));
        assertShort(verdict);
    }

    @Test
    void equalValuesShareAColourAndNoNumberLooksEmpty() {
        Verdict verdict = compare(rows("0 -1 2 / 1 1 50"), rows("0 -1 2 / 1 1 3"));
        for (String number : List.of("0", "-1", "2")) {
            List<String> fills = fills(number, verdict);
            assertEquals(List.of(fills.get(0), fills.get(0)), fills);
            assertNotEquals(GREY, fills.get(0));
        }
    }

    @Test
    void theContestsEmptyCellsStayEmptyAndItsSpacingIsNamed() {
        String[] expected = {"1 -1", "-1 2"};
        Verdict verdict = compare(new String[] {"1 0", "-1 2"}, expected);
        assertEquals(List.of(GREY, GREY, GREY), fills("-1", verdict));
        assertContains("0 instead of -1.", verdict.text());
        assertContains(
                "row 1, column 1: 0 instead of 2",
                compare(new String[] {"1 0", "0 0"}, expected).text());
        assertContains(
                "index 1: \"-1 2 \" instead of \"-1 2\"",
                compare(new String[] {"1 -1", "-1 2 "}, expected).text());
    }

    @Test
    void aBoardWithRepeatsIsReadRowByRow() {
        assertContains(
                "The first wrong cell is row 0, column 0",
                compare(rows("9 9 / 9 9"), rows("2 1 / 1 2")).text());
    }

    @Test
    void namedRowsAreLabelledAndShownBesideTheInputThatTheyFollow() {
        Walk walk = TrappedKnight.simulateWalk(SPIRAL);
        int[] sequence = walk(SPIRAL);
        int[][] yours = {walk.xs(), walk.ys()};
        yours[0][900]++;
        yours[1][500] = 99;
        Verdict verdict = exercise(
                        "board sequence", Arguments.of(SPIRAL, sequence), in -> new int[][] {walk.xs(), walk.ys()})
                .withRowNames("xs", "ys")
                .check(in -> yours);
        assertContains("ys[500] is 99 instead of " + walk.ys()[500] + ".", verdict.text());
        assertContains(">xs</td>", verdict.html());
        assertEquals(List.of(sequence[500] + "●", "99✗", walk.ys()[500] + "✓"), marks(verdict));
        assertEquals(
                3,
                verdict.text()
                        .lines()
                        .filter("Indexes 493 to 507 of 2,016:"::equals)
                        .count());
    }

    @Test
    void namedRowsOfTheWrongShapeAreDescribedByName() {
        Exercise<int[][]> path =
                exercise("n", Arguments.of(1), in -> rows("0 1 2 / 3 4 5")).withRowNames("xs", "<ys>");
        assertContains(
                "Your xs stops after 2 numbers, where 2 should follow.",
                path.check(in -> rows("0 1 / 3 4")).text());
        assertContains("Your xs is null.", path.check(in -> new int[2][]).text());
        Verdict pairs = path.check(in -> rows("0 3 / 1 4 / 2 5"));
        assertContains("Yours has 3 rows instead of 2: xs and <ys>.\nYours\n0 3\n", pairs.text());
        assertLacks("<ys>", pairs.html());
    }

    @Test
    void anAnswerJudgedByARuleHasItsRowsNamedToo() {
        Exercise<int[][]> exercise = Exercise.judgedBy(
                List.of("n"), Stream.of(Arguments.of(1)), int[][].class, (in, answer) -> Optional.of("No."));
        assertContains(
                ">ys</td>",
                exercise.withRowNames("xs", "ys").check(in -> rows("1 / 2")).html());
        assertRefused("the number of names", exercise::withRowNames);
        assertRefused("each name", () -> exercise.withRowNames("xs", null));
    }
}
