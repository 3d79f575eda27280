package gridwalk.view;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.grid.Grid;
import gridwalk.knight.Armies;
import gridwalk.knight.Leaper;
import gridwalk.knight.Tours;
import gridwalk.magic.Completion;
import gridwalk.magic.Magic;
import gridwalk.torus.UniformStep;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a quiz carries to the page. PlayerIT plays one. */
class QuizTest {
    private static final Armies KNIGHTS = Armies.of(new Leaper(1, 2), new Leaper(1, 2));

    private static String reel(Picture player) throws IOException {
        String packed = player.html().replaceFirst("(?s).*?data-film=\"([^\"]*)\".*", "$1");
        return new String(
                new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(packed))).readAllBytes(),
                UTF_8);
    }

    static Stream<Arguments> reasons() {
        return Stream.of(
                Arguments.of(
                        UniformStep.of(3, 1, 1, 1, 0).fill(),
                        "1,1,\"The step lands there, but row 0, column 0 already"),
                Arguments.of(
                        new int[] {1, 3, 5, 4, 2},
                        "0,0,\"1 is smaller than the next, but so is a number further right."),
                Arguments.of(new int[] {1, 3, 5, 4, 2}, "0,2,\"5 is larger than the pivot, but not the smallest"),
                Arguments.of(KNIGHTS.upTo(25), "1,1,\"5 is attacked from 2."),
                Arguments.of(Tours.on(3, 4).backtrackingFrom(0, 3), "1,4,\"1 is on the path already."),
                Arguments.of(Magic.construction(3), "1,2,\"The step lands there, but that cell is taken."),
                Arguments.of(Completion.of(Grid.parse("2 7 . / . . . / . . .")), "forced by the sums of "));
    }

    /** The numbers are the cell's row and column in the window, which may have labels above and to the left. */
    @ParameterizedTest
    @MethodSource("reasons")
    void aWrongCellHasItsOwnReason(Object run, String reason) throws IOException {
        assertContains(reason, reel(Show.quiz(run)));
    }

    @Test
    void neitherItsTextNorAPlainPlayerHasTheMoves() throws IOException {
        assertEquals(
                "A quiz: make each move yourself.", Show.quiz(KNIGHTS.upTo(25)).text());
        assertLacks("A piece stands there", reel(Show.play(KNIGHTS.upTo(25))));
    }

    @Test
    void theArmiesPlayerPlacesEveryPiece() {
        Armies armies = KNIGHTS.upTo(81);
        assertContains(
                "Player with " + (armies.count(0) + armies.count(1) + 1) + " frames",
                Show.play(armies).text());
    }

    @Test
    void aClosedTourIsPlottedWithItsClosingJump() {
        assertEquals(
                "A closed tour of 36 squares",
                Show.plot(Tours.on(6, 6).closedFrom(0, 0).orElseThrow()).getTitle());
    }

    @Test
    void aSavedPlayerHasItsTitleAndSpeaksOfNoCell(@TempDir Path folder) throws IOException {
        Show.save(
                new Animation("<Mine>").frame(new int[1][1], ""),
                folder.resolve("x.html").toString());
        String page = Files.readString(folder.resolve("x.html"));
        assertContains("&lt;Mine&gt;</h1>", page);
        assertLacks("Run the cell", page);
    }
}
