package gridwalk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.grid.Symmetry;
import gridwalk.knight.Numbering;
import gridwalk.knight.Survey;
import gridwalk.knight.TrappedKnight;
import gridwalk.knight.Walk;
import gridwalk.knight.Walker;
import gridwalk.magic.Construction;
import gridwalk.magic.ConstructionStep;
import gridwalk.magic.Magic;
import gridwalk.numbers.Numbers;
import gridwalk.torus.UniformStep;
import gridwalk.view.Show;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What is within a stated limit fits the class server's heap. What cannot fit is refused, and does not run out. */
@Tag("large")
class SmallHeapTest {
    private static final List<Supplier<Object>> TOO_LARGE = List.of(
            () -> Magic.square(1600).toString(),
            () -> Symmetry.all(Magic.square(1600)),
            () -> Show.table(Magic.square(1600)),
            () -> Show.play(Magic.construction(1600)),
            () -> Show.table(UniformStep.survey(100)),
            () -> Walker.knight().withLeaper(1, 1).walk().sequence(),
            () -> Walker.knight().withLeaper(0, 2).withLimit(2_000_000_000).walk(),
            () -> Walker.knight().withLeaper(1000, 1000).withVisits(100).walk());

    public static final class Attempts {
        private Attempts() {}

        public static void main(String[] args) {
            for (Supplier<Object> work : TOO_LARGE) {
                Fixtures.assertRefused("of Java's memory", work::get);
                System.out.print(".");
            }
        }
    }

    @Test
    void eachIsRefusedWithTheRule() throws Exception {
        assertEquals(".".repeat(TOO_LARGE.size()), Jvm.run(Jvm.of(Attempts.class, "-Xmx64m", "-XX:+UseSerialGC")));
    }

    /** Each call at its stated limit, in a heap that holds as much as a kernel does. */
    public static final class AtTheLimits {
        private static final int SIDE = Grid.MAX_SIDE;
        private static final int KERNEL_MEGABYTES = 52;
        private static final List<byte[]> HELD = new ArrayList<>();

        private AtTheLimits() {}

        public static void main(String[] args) {
            hold(KERNEL_MEGABYTES);
            Walker brief = Walker.knight().withLimit(2);
            tryEach(List.of(
                    () -> Magic.square(SIDE),
                    () -> Magic.square(SIDE - 1),
                    () -> Magic.square(SIDE - 3),
                    () -> UniformStep.of(SIDE, 1, 0, 2, 0).fill(),
                    () -> TrappedKnight.initializeBoard(SIDE / 2),
                    () -> Numbers.primesUpTo(100_000_000),
                    () -> Survey.ofStarts(brief, 1, 1 << 18), // These fill the table of targets.
                    () -> Survey.ofStarts(brief.withNumbering(Numbering.DIAGONAL), 1, 1_000_000)));
            tryEachOnAGrid();
            tryEachOnAnArray();
            tryEachOnAWalk();
            String text = ("\u22121 ".repeat(1000) + "\n").repeat(2600);
            tryEach(List.of(() -> Grid.parse(text)));
        }

        private static void tryEachOnAGrid() {
            Construction built = Magic.construction(SIDE);
            Grid square = built.grid();
            tryEach(List.of(
                    square::toArray, () -> Symmetry.ROTATE_90.apply(square), () -> Symmetry.standardForm(square)));
            holdAllBut(12);
            assertTrue(Magic.isMagic(square));
            assertTrue(square.emptyWhere(1).isEmpty(0, SIDE / 2));
            assertEquals(
                    new ConstructionStep.Start(new Cell(0, SIDE / 2)),
                    built.steps().findFirst().orElseThrow());
            letGo();
        }

        private static void tryEachOnAnArray() {
            int[][] board = TrappedKnight.initializeBoard(SIDE / 2);
            tryEach(List.of(
                    () -> Grid.of(board),
                    () -> TrappedKnight.simulateWalk(board),
                    () -> TrappedKnight.follow(board, new int[] {1, 10})));
        }

        private static void tryEachOnAWalk() {
            Walker endless = Walker.knight().withLeaper(1, 1);
            Walk walk = endless.walk();
            tryEach(List.of(
                    walk::sequence,
                    walk::xs,
                    () -> walk.jumps(0, 100_000),
                    () -> endless.withLeaper(1000, 1000).withLimit(1_000_000).walk()));
        }

        /** Each must give a result, and then be refused when earlier values have left too little for it. */
        private static void tryEach(List<Supplier<Object>> calls) {
            calls.forEach(call -> assertNotNull(call.get()));
            holdAllBut(12);
            calls.forEach(call -> Fixtures.assertRefused("of Java's memory is free", call::get));
            letGo();
            System.out.print(".".repeat(calls.size()));
        }

        /** Fills the heap until only so many megabytes more can be granted. */
        private static void holdAllBut(int megabytes) {
            System.gc();
            Runtime java = Runtime.getRuntime();
            long free = java.maxMemory() - java.totalMemory() + java.freeMemory();
            hold((int) (free >> 20) - 32 - megabytes);
        }

        private static void hold(int megabytes) {
            Stream.generate(() -> new byte[1 << 20]).limit(megabytes).forEach(HELD::add);
        }

        private static void letGo() {
            HELD.subList(KERNEL_MEGABYTES, HELD.size()).clear();
        }
    }

    /** By default a full collection may leave some garbage in place, and then the free memory could not be set exactly. */
    @Test
    void theStatedLimitsFitUntilEarlierValuesFillTheHeap() throws Exception {
        assertEquals(
                ".".repeat(19),
                Jvm.run(Jvm.of(
                        AtTheLimits.class, "-Xmx256m", "-Xmn24m", "-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0")));
    }
}
