package gridwalk.view;

import static gridwalk.Fixtures.assertCancelled;
import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static gridwalk.Fixtures.assertRefused;
import static gridwalk.Fixtures.grid;
import static gridwalk.Fixtures.rows;
import static gridwalk.view.Replay.all;
import static gridwalk.view.Replay.frames;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import gridwalk.LongSearch;
import gridwalk.grid.Cell;
import gridwalk.view.Replay.Frame;
import gridwalk.view.internal.paint.Highlight;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Anyone's algorithm in the player. */
class AnimationTest {
    private static final int[][] ONE = rows("1");

    private final Animation film = new Animation("Mine");

    @SuppressWarnings("ArrayRecordComponent") // Users write such records.
    record Maze(char[][] walls) implements Drawable {
        @Override
        public Object drawnAs() {
            return walls;
        }
    }

    static Stream<?> boards() {
        return Stream.of(
                argumentSet("ints", "0 1 / 0 7 8", rows("7 8")),
                argumentSet("booleans", "0 1 / 0 T F", new boolean[][] {{true, false}}),
                argumentSet("a sequence", "0 1 / 0.5 2.0", new double[] {0.5, 2}),
                argumentSet("a list", "0 1 / a null", Arrays.asList("a", null)),
                argumentSet("ragged lists", "0 1 / 0 5 / 1 6 7", List.of(List.of(5), List.of(6, 7))),
                argumentSet("a null row", "0 / 0 null / 1 4", new long[][] {null, {4}}),
                argumentSet("a grid", "0 1 / 0 . 3", grid("0 3").emptyWhere(0)),
                argumentSet("tiles", "0 1 / Q x", new Tile[] {Tile.of("Q", 0), Tile.label("x")}),
                argumentSet("a record of one's own", "0 / 0 #", new Maze(new char[][] {{'#'}})),
                argumentSet("nothing yet", "", new ArrayList<>()));
    }

    @ParameterizedTest
    @MethodSource("boards")
    void anyBoardIsAFrameUnderItsRowAndColumnNumbers(String shown, Object board) {
        assertEquals(shown, frames(Show.play(film.frame(board, ""))).get(0).board());
    }

    @Test
    void everyFrameIsPlayedAsItWasWhenItWasAdded() {
        Random random = new Random(1);
        List<StringBuilder> cells = new ArrayList<>();
        List<Cell> path = new ArrayList<>();
        List<List<Object>> added = new ArrayList<>();
        for (int step = 0; step < 2000; step++) {
            cells.subList(Math.min(cells.size(), random.nextInt(20)), cells.size())
                    .clear();
            cells.add(new StringBuilder());
            cells.forEach(cell -> cell.replace(0, 9, random.nextInt(5) == 0 ? "a" : "b"));
            path.subList(Math.min(path.size(), random.nextInt(30)), path.size()).clear();
            path.add(new Cell(random.nextInt(2), random.nextInt(2)));
            String caption = "Try " + random.nextLong() + " of 0" + step + "." + random.nextInt(2000);
            film.frame(cells, caption, Mark.path(path));
            String numbers =
                    IntStream.range(0, cells.size()).mapToObj(Integer::toString).collect(Collectors.joining(" "));
            added.add(List.of(numbers + " / " + String.join(" ", cells), caption, List.copyOf(path)));
        }
        assertEquals(
                added,
                frames(Show.play(film)).stream()
                        .map(frame -> List.<Object>of(frame.board(), frame.sentence(), frame.path()))
                        .toList());
    }

    @Test
    void marksBelongToTheirOwnFrame() {
        film.frame(
                new int[2][2],
                "Heading\nSentence",
                Mark.open(0, 1),
                Mark.wrong(0, 1),
                Mark.arrow(0, 0, 1, 1),
                Mark.event("stuck"));
        List<Frame> frames = frames(Show.play(film.frame(new int[2][2], "Next")));
        Frame first = frames.get(0);
        assertEquals(
                List.of("Heading", "Sentence", "stuck"), List.of(first.heading(), first.sentence(), first.event()));
        assertEquals(Map.of(new Cell(1, 2), Highlight.WRONG), first.marks());
        assertEquals(List.of(List.of(1, 1, 2, 2)), first.arrows());
        assertEquals(
                new Frame("", "Next", "", first.corner(), first.board(), Map.of(), List.of(), List.of()),
                frames.get(1));
    }

    @Test
    void aNumberKeepsOneColourThroughout() {
        Replay replay = Replay.of(Show.play(film.frame(rows("1 2"), "").frame(rows("2 9"), "")));
        assertEquals(
                List.of("1", "2", "9"),
                replay.faces.stream()
                        .filter(face -> face.size() > 1)
                        .map(face -> face.get(0))
                        .toList());
        assertEquals(
                3,
                replay.faces.stream()
                        .filter(face -> face.size() > 1)
                        .map(face -> face.get(1))
                        .distinct()
                        .count());
    }

    @Test
    void aWindowFollowsTheMarksAndSaysThatItIsOne() {
        int[][] board = new int[100][100];
        board[99][60] = 7;
        Picture player = Show.play(film.window(0, 0, 2, 2).frame(board, "").frame(board, "", Mark.here(500, 60)));
        assertEquals(List.of("0 1 / 0 0 0 / 1 0 0", "59 60 / 98 0 0 / 99 0 7"), all(player, Frame::board));
        assertContains("The window shows 2×2 cells of 100×100", player.text());
        assertRefused("0 when the window is set", () -> film.window(0, 0, 3, 3));
    }

    @Test
    void anEndlessBoardIsReadOnlyInTheWindow() {
        film.window(-1, -1, 1, 2).frame((row, column) -> row * 10 + column, "", Mark.here(-1, 4));
        assertEquals(List.of("-7 -6"), all(Show.play(film), Frame::board));
    }

    @Test
    @Tag("large")
    void aHundredThousandFramesOfBacktrackingTakeUnderAMegabyte() {
        Picture player = Show.play(LongSearch.record(100_000));
        int bytes = player.html().getBytes(UTF_8).length;
        assertTrue(bytes < 1_000_000, bytes + " bytes");
        List<Frame> frames = frames(player);
        assertEquals(100_000, frames.size());
        assertTrue(frames.get(99_999).sentence().startsWith("Step 100000: "));
        assertEquals("", Replay.of(player).note);
    }

    @Test
    @Tag("large")
    void pastItsLimitItKeepsTheLastFrameAndSaysWhatItDropped() {
        IntStream.rangeClosed(1, 200_500).forEach(count -> film.frame(new int[] {count % 7}, "At " + count));
        Picture player = Show.play(film);
        List<Frame> frames = frames(player);
        assertEquals("At 200000", frames.get(199_999).sentence());
        assertContains("drops 499 frames", frames.get(200_000).sentence());
        assertEquals("Frame 200,500 of 200,500", frames.get(200_001).heading());
        assertEquals("0 / 6", frames.get(200_001).board());
        assertContains("drops 499 frames", player.text());
        assertEquals(player.html(), Show.play(film).html(), "played again");
    }

    @Test
    @Tag("large")
    void framesInWhichEverythingChangesFillItSooner() {
        Random random = new Random(1);
        for (int count = 0; count < 700; count++) {
            film.frame(
                    Stream.generate(() -> random.ints(50, 0, 99).toArray())
                            .limit(50)
                            .toArray(int[][]::new),
                    "");
        }
        assertContains("The recording was full", Show.play(film).text());
    }

    @Test
    void aPlayerKeepsTheFramesThatItWasMadeWith() {
        Picture early = Show.play(film.frame(ONE, "a"));
        assertEquals(List.of("a", "b"), all(Show.picture(film.frame(ONE, "b")), Frame::sentence));
        assertEquals(List.of("a"), all(early, Frame::sentence));
    }

    @Test
    void theStillIsTheLastFrameUnlessAnotherIsGiven() {
        assertContains(
                "The end",
                Show.play(film.frame(ONE, "The start").frame(ONE, "The end")).text());
        assertLacks("The end", Show.play(film.still("Mine instead")).text());
    }

    @Test
    void aListOfGridsPlaysOneAFrame() {
        assertEquals(List.of("0 / 0 4", "0 1 / 0 5 6"), all(Show.play(List.of(grid("4"), grid("5 6"))), Frame::board));
    }

    @Test
    void textStaysText() {
        String awkward = "\"</script><em>\\ 5×5";
        Picture player = Show.play(new Animation(awkward).frame(List.of(awkward), awkward, Mark.event(awkward)));
        Frame frame = frames(player).get(0);
        assertEquals(
                List.of(awkward, awkward, awkward), List.of(Replay.of(player).title, frame.sentence(), frame.event()));
        assertLacks("<em>", player.html());
    }

    @Test
    void whatCannotBePlayedSaysWhy() {
        assertRefused("board = 5, but board must be an array", () -> film.frame(5, ""));
        assertContains("Mine: 0 frames", Show.play(film).text());
        assertCancelled(() -> film.frame(ONE, ""));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 30})
    void aGifHasAPictureForEachFrameAndLoops(int frames, @TempDir Path folder) throws Exception {
        List<BufferedImage> images = savedGif(LongSearch.record(frames), folder);
        assertEquals(frames, images.size());
        assertEquals(
                frames, images.stream().map(AnimationTest::pixels).distinct().count());
        assertContains("NETSCAPE2.0", new String(Files.readAllBytes(folder.resolve("x.gif")), UTF_8));
    }

    @Test
    void aGifOfABoardThatIsCutHasRoomToSaySo(@TempDir Path folder) throws Exception {
        int[] widths = new int[2];
        for (int side = 2; side <= 3; side++) {
            Animation cut = new Animation("Mine").window(0, 0, 2, 2).frame(new int[side][side], "");
            widths[side - 2] = savedGif(cut, folder).get(0).getWidth();
        }
        assertTrue(widths[1] > widths[0], "the longer title widens the picture");
    }

    @Test
    void aLongGifIsAnEvenSampleThatEndsOnTheLastFrame(@TempDir Path folder) throws Exception {
        IntStream.range(0, 502).forEach(count -> film.frame(ONE, "At " + count));
        assertEquals(251 + 1, savedGif(Show.play(film), folder).size());
    }

    @Test
    void onlyAPlayerSavesAsAGifAndARefusalLeavesTheOldFile(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("x.gif"), "old");
        assertRefused("a player for a GIF file", () -> Show.save(ONE, file.toString()));
        assertEquals("old", Files.readString(file));
        assertEquals(List.of("x.gif"), List.of(folder.toFile().list()));
    }

    private static List<BufferedImage> savedGif(Object player, Path folder) throws Exception {
        Show.save(player, folder.resolve("x.gif").toString());
        try (ImageInputStream in =
                ImageIO.createImageInputStream(folder.resolve("x.gif").toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            List<BufferedImage> images = new ArrayList<>();
            for (int index = 0; index < reader.getNumImages(true); index++) {
                images.add(reader.read(index));
            }
            return images;
        }
    }

    private static int pixels(BufferedImage image) {
        return Arrays.hashCode(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()));
    }
}
