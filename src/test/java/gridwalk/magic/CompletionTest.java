package gridwalk.magic;

import static gridwalk.Fixtures.assertCancelled;
import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertRefused;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.magic.CompletionStep.Kind;
import gridwalk.numbers.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CompletionTest {
    private static final List<Grid> ORDER_FOUR = Census.squares(4);

    private static Completion of(String text) {
        return Completion.of(Grid.parse(text));
    }

    /** OEIS A006052, A027567, A081262 and A081263, each times 8. */
    @Test
    @Tag("large")
    void countsAreThePublishedOnes() {
        assertEquals(
                List.of(1L, 0L, 8L, 7040L),
                IntStream.rangeClosed(1, 4)
                        .mapToObj(n -> Completion.ofOrder(n).count())
                        .toList());
        assertEquals(8, Completion.ofOrder(3).squares().parallel().count());
        assertEquals(384, Completion.ofOrder(4).with(Property.PANDIAGONAL).count());
        assertEquals(384, Completion.ofOrder(4).with(Property.ASSOCIATIVE).count());
        assertEquals(28_800, Completion.ofOrder(5).with(Property.PANDIAGONAL).count());
        assertEquals(388_352, Completion.ofOrder(5).with(Property.ASSOCIATIVE).count());
        assertEquals(
                128,
                Completion.ofOrder(5)
                        .with(Property.ASSOCIATIVE)
                        .with(Property.PANDIAGONAL)
                        .count());
        assertEquals(0, Completion.ofOrder(6).with(Property.PANDIAGONAL).count());
        assertEquals(
                2617,
                of("17 24 1 8 15 / . . . . . / . . 13 . . / . . . . . / . . . . .")
                        .count());
    }

    static IntStream seeds() {
        return IntStream.range(0, 150);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anySquareOfOrderFourAgreesWithTheCensus(int seed) {
        Random random = new Random(seed);
        Grid model = ORDER_FOUR.get(random.nextInt(ORDER_FOUR.size()));
        Grid given = Grid.square(model.numbers()
                        .map(number -> random.nextInt(16) >= 2 + seed % 9
                                ? 0
                                : random.nextInt(8) == 0 ? random.nextInt(1, 17) : number)
                        .toArray())
                .emptyWhere(0);
        Set<Grid> expected =
                ORDER_FOUR.stream().filter(square -> agrees(given, square)).collect(toSet());
        Completion completion = Completion.of(given);
        assertEquals(expected, completion.squares().collect(toSet()), given::toString);
        assertEquals(expected.size(), completion.count());
        assertEquals(expected.isEmpty(), completion.whyNone().isPresent());
        completion.first().ifPresent(square -> assertTrue(expected.contains(square)));

        List<CompletionStep> steps = completion.steps();
        if (!expected.isEmpty() && steps.size() < 3000) {
            int[][] board = given.toArray();
            steps.forEach(step -> board[step.cell().row()][step.cell().column()] = (int) step.number());
            assertEquals(completion.squares().findFirst(), Optional.of(Grid.of(board)));
        }
    }

    private static boolean agrees(Grid given, Grid square) {
        return given.cells()
                .allMatch(cell -> given.at(cell).isEmpty() || given.at(cell).equals(square.at(cell)));
    }

    @ParameterizedTest
    @CsvSource({"5, 0", "6, 0", "6, 1", "7, 0", "7, 1", "7, 2", "8, 0", "8, 1", "8, 2", "8, 3"})
    void aLargeSquareIsCompletedFromABirthday(int order, int seed) {
        int[][] cells = new int[order][order];
        int[] birthday = new int[][] {{14, 3, 20, 9}, {28, 11, 19, 7}, {25, 12, 20, 8}, {9, 6, 19, 63}}[seed];
        System.arraycopy(birthday, 0, cells[0], 0, birthday.length);
        Grid given = Grid.of(cells).emptyWhere(0);
        Grid square = Completion.of(given).first().orElseThrow();
        assertTrue(Magic.isMagic(square) && agrees(given, square), square::toString);
    }

    @ParameterizedTest
    @CsvSource({"7, PANDIAGONAL", "8, PANDIAGONAL", "7, ASSOCIATIVE", "8, ASSOCIATIVE"})
    void aLargeSquareGetsItsProperty(int order, Property property) {
        MagicReport report =
                Magic.report(Completion.ofOrder(order).with(property).first().orElseThrow());
        assertTrue(
                property == Property.PANDIAGONAL ? report.isPandiagonal() : report.isAssociative(), report::toString);
    }

    @Test
    void aPandiagonalSquareOfOrderSevenKeepsItsGivenCells() {
        int[][] cells = new int[7][7];
        cells[0][0] = 20;
        cells[2][5] = 1;
        cells[6][1] = 49;
        Grid given = Grid.of(cells).emptyWhere(0);
        Grid square = Completion.of(given).with(Property.PANDIAGONAL).first().orElseThrow();
        assertTrue(Magic.report(square).isPandiagonal() && agrees(given, square), square::toString);
        MagicReport both = Magic.report(Completion.ofOrder(7)
                .with(Property.PANDIAGONAL)
                .with(Property.ASSOCIATIVE)
                .first()
                .orElseThrow());
        assertTrue(both.isPandiagonal() && both.isAssociative(), both::toString);
    }

    @Test
    @Tag("large")
    void manyLargeGivenNumbersOverflowNothing() {
        Random random = new Random(2);
        Grid model = Completion.ofOrder(8).with(Property.PANDIAGONAL).first().orElseThrow();
        for (int trial = 0; trial < 10; trial++) {
            int kept = 30 + trial;
            Grid given = Grid.square(model.numbers()
                            .map(n -> random.nextInt(64) < kept ? 15_013 * n + 7 : 0)
                            .toArray())
                    .emptyWhere(0);
            int[] numbers = IntStream.rangeClosed(1, 64 + trial % 2)
                    .map(n -> 15_013 * n + 7)
                    .toArray();
            Grid square = Completion.of(given)
                    .with(Property.PANDIAGONAL)
                    .withNumbers(numbers)
                    .first()
                    .orElseThrow();
            assertTrue(
                    agrees(given, square) && Magic.report(square).failingLines().isEmpty());
        }
    }

    /** OEIS A164843. */
    @Test
    void theLeastSquareOfPrimesAddsUpTo177() {
        Completion primes = Completion.ofOrder(3).withNumbers(Numbers.primesUpTo(113));
        assertEquals(
                177,
                primes.squares()
                        .mapToLong(square -> Magic.report(square).target())
                        .min()
                        .orElseThrow());
        assertEquals(
                8,
                Completion.ofOrder(3)
                        .withNumbers(17, 89, 71, 113, 59, 5, 47, 29, 101)
                        .count());
        assertEquals(
                Optional.empty(),
                Completion.ofOrder(3).withNumbers(Numbers.primesUpTo(100)).first());
    }

    @Test
    void spareNumbersLetTheTopRowSetTheSum() {
        Grid square = of("22 12 18 87 / . . . . / . . . . / . . . .")
                .withNumbers(IntStream.range(-5, 100).toArray())
                .first()
                .orElseThrow();
        Magic.report(square).lines().forEach(line -> assertEquals(139, line.sum()));
        assertEquals(16, square.numbers().distinct().count());
    }

    @Test
    void theCentreIsForcedBeforeAnythingIsChosen() {
        CompletionStep step = Completion.ofOrder(3).steps().get(0);
        assertEquals(List.of(Kind.FORCED, new Cell(1, 1), 5.0), List.of(step.kind(), step.cell(), step.number()));
        assertTrue(
                step.lines().containsAll(List.of("the diagonal from the top left", "the diagonal from the top right")));
        assertEquals(
                List.of(2, 7, 14, 23),
                IntStream.rangeClosed(3, 6)
                        .mapToObj(n -> Completion.ofOrder(n).freeCells().size())
                        .toList());
    }

    @Test
    void aForcedCellNamesItsLineAndTheCellsInIt() {
        CompletionStep step = of("2 7 . / . . . / . . .").steps().get(0);
        assertEquals(
                new CompletionStep(
                        Kind.FORCED, new Cell(0, 2), 6, List.of("row 0"), List.of(new Cell(0, 0), new Cell(0, 1))),
                step);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "10 . . / . . . / . . . # 10 is given, but it is not one",
                "2 . . / . . . / . . 2 # 2 is given twice",
                "2 7 5 / . . . / . . . # Row 0 must add up to 15, but it comes to 14.",
                "1 . . / 2 . . / . . . # Column 0 must add up to 15, but it comes to at most 12",
                ". . . / . 4 . / . . . # cannot all be right",
                "5 . . / . . . / . . . # row 1, column 1 must hold 5, which is used already",
                "1 . . / . . . / . . . # Every way",
                "5 # type a dot",
                ". . / . . # share a corner"
            })
    void noneComesWithItsReason(String given, String reason) {
        assertContains(reason, of(given).whyNone().orElseThrow());
        assertEquals(Optional.empty(), of(given).first());
        assertEquals(0, of(given).count());
    }

    /** One odd number makes its row's sum odd and another row's even. No rule here sees that, and no search can end. */
    @Test
    void givingUpIsNotNone() {
        int[] numbers = IntStream.concat(
                        IntStream.of(49), IntStream.rangeClosed(1, 48).map(k -> 2 * k))
                .toArray();
        assertThrows(
                Completion.GaveUp.class,
                () -> Completion.ofOrder(7).withNumbers(numbers).firstWithin(100_000));
    }

    @Test
    void badInputAndWorkPastALimitAreRefusedAndLongWorkStops() {
        assertRefused("type a dot", () -> of("8,1,6"));
        assertRefused("n = 9", () -> Completion.ofOrder(9));
        assertRefused("twice", () -> Completion.ofOrder(2).withNumbers(1, 2, 2, 3));
        assertRefused("the count of numbers = 3", () -> Completion.ofOrder(2).withNumbers(1, 2, 3));
        assertRefused("give more cells", () -> Completion.ofOrder(6).count());
        assertContains(
                "cannot share",
                Completion.ofOrder(3)
                        .withNumbers(1, 2, 3, 4, 5, 6, 7, 8, 10)
                        .whyNone()
                        .orElseThrow());
        assertCancelled(() -> Completion.ofOrder(5).with(Property.ASSOCIATIVE).count());
    }
}
