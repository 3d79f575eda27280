package gridwalk.view;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.grid.Grid;
import gridwalk.knight.Armies;
import gridwalk.knight.Leaper;
import gridwalk.knight.Tours;
import gridwalk.knight.Walker;
import gridwalk.magic.Completion;
import gridwalk.numbers.Numbers;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the players, pictures and tables of retreats, tours, completions and armies say. */
class SearchFilmsTest {
    private static final Leaper KNIGHT = new Leaper(1, 2);

    private static String words(Picture player) {
        return String.join("\n", Replay.all(player, frame -> frame.heading() + " " + frame.sentence()));
    }

    private static String lastBoard(Picture player) {
        List<Replay.Frame> frames = Replay.frames(player);
        // The first row and column are the indexes.
        return frames.get(frames.size() - 1)
                .board()
                .replaceFirst("^[^/]*", "")
                .replaceAll("/ \\d+ ", "/ ")
                .substring(2);
    }

    @Test
    void aLongRetreatingWalkShowsItsFirstRetreatAndPlotsItsTraps() {
        var walk = Walker.knight().withRetreat().withLimit(7500).walk();
        String words = words(Show.play(walk));
        assertContains("Free: none. It is stuck, so it goes back to 2467.", words);
        assertLacks("but the rule", words);
        assertEquals(5, Show.plot(walk).getSeries("5 traps").getXData().length);
    }

    @Test
    void aCompoundPieceIsNamedInFull() {
        var walk = Walker.knight().withLeapers(new Leaper(1, 1), KNIGHT).walk();
        assertContains("The (1, 1) leaper + knight is trapped.", words(Show.play(walk)));
        assertContains("leaper + knight: 1,051 squares", Show.plot(walk).getTitle());
    }

    @Test
    void aSearchForATourSaysWhyAndEndsOnItsBoard() {
        var search = Tours.on(5, 5).backtrackingFrom(0, 0);
        Picture player = Show.play(search);
        assertContains("No square in reach is free, so take back the jump to", words(player));
        assertContains("Every jump from here has been tried", words(player));
        assertEquals(search.grid(), Grid.parse(lastBoard(player)));
        assertContains("no tour starts here", words(Show.play(Tours.on(3, 3).backtrackingFrom(0, 0))));
        assertContains(
                "have 5 and 5 exits. Take the first clockwise that has 5, at row 1, column 2",
                words(Show.play(Tours.on(8, 8).warnsdorffFrom(0, 0))));
    }

    @Test
    void aCompletionNamesItsLinesAndBacksUp() {
        Completion forced = Completion.of(Grid.parse("2 7 . / . . . / . . ."));
        assertContains("By the sum of row 0, this cell must be 6.", words(Show.play(forced)));
        assertContains("Every cell is filled", words(Show.play(forced)));
        assertEquals("2 7 6 / 9 5 1 / 4 3 8", lastBoard(Show.play(forced)));
        assertEquals(7, Show.table(forced).rowCount());

        Completion none = Completion.of(Grid.parse("1 . . / . . . / . . ."));
        assertContains("no earlier choice", words(Show.play(none)));
        assertContains(
                "Back up.", words(Show.play(Completion.of(Grid.parse("16 . . 13 / . . . . / . . . . / . 15 14 .")))));
        assertContains(
                "Skipping to the end Every way",
                words(Show.play(Completion.ofOrder(3).withNumbers(Numbers.primesUpTo(100)))));
        assertContains("There is no such square", words(Show.play(none)));
        assertContains("There is none. Every way", Show.picture(none).text());
        assertContains("Skipping to the end", words(Show.play(Completion.ofOrder(6))));
    }

    @Test
    void armiesSayWhoAttacksASquareThatIsPassedOver() {
        Armies armies = Armies.of(KNIGHT, KNIGHT).upTo(1000);
        assertContains(
                "Turn 5: black 5 is attacked from 2. The lowest empty square that no enemy attacks is 6.",
                words(Show.play(armies)));
        assertContains(
                "black knights hold 354 and red knights hold 335",
                Show.picture(armies).text());
        assertEquals(354 + 335, Show.table(armies).rowCount());
        Leaper far = new Leaper(0, 3);
        assertContains("Turn 6: pink", words(Show.play(Armies.of(KNIGHT, far, KNIGHT, new Leaper(1, 1), far, KNIGHT))));
    }
}
