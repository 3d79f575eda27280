package gridwalk.view;

import static gridwalk.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.Jvm;
import gridwalk.knight.Numbering;
import gridwalk.knight.TrappedKnight;
import gridwalk.knight.Walker;
import gridwalk.magic.Magic;
import gridwalk.torus.UniformStep;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.knowm.xchart.XYChart;
import org.w3c.dom.Document;

class ExportTest {
    @TempDir
    Path folder;

    record Row(String name, int count, double share, boolean done) {}

    static Stream<Arguments> pictures() {
        return Stream.of(
                Arguments.of(Magic.square(4), "=34"),
                Arguments.of(TrappedKnight.initializeBoard(30), "61×61"),
                Arguments.of(Walker.knight().walk(), "trapped on 2084"),
                Arguments.of(Walker.knight().withLeaper(1, 7).walk(), "trapped on 202891"),
                Arguments.of(Show.titled("Primes", Show.dots(Numbering.SPIRAL, new int[] {2, 3, 5})), "Primes"),
                Arguments.of(Show.play(UniformStep.of(3, 1, 1, 1, 0).fill()), "full"),
                Arguments.of(UniformStep.survey(3), "semiMagic"),
                Arguments.of(Show.titled("</text><script>&", new int[] {1}), "</text><script>&"));
    }

    @ParameterizedTest
    @MethodSource("pictures")
    void anyPictureSavesAsPngAndAsSvgWithItsTextKeptAsText(Object value, String text) throws Exception {
        BufferedImage image = ImageIO.read(save(value, "picture.png").toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertTrue(Arrays.stream(pixels).distinct().count() > 10);

        Document svg = SavedSvg.read(save(value, "picture.SVG")).document();
        assertTrue(svg.getDocumentElement().getTextContent().contains(text));
        assertEquals(0, svg.getElementsByTagName("script").getLength());
    }

    @Test
    void aTableSavesAsCsvInWhichTextStaysText() throws Exception {
        List<Row> rows = List.of(new Row("=1+1", -3, 0.5, true), new Row("é, \"b\"", 4, 2, false));
        assertEquals(
                "\uFEFFname,count,share,done\n\"'=1+1\",-3,0.5,true\n\"é, \"\"b\"\"\",4,2.0,false\n",
                Files.readString(save(Show.table(rows), "rows.csv")));
    }

    @Test
    void aGridSavesAsCsvWithADotForAnEmptyCell() throws Exception {
        assertEquals(
                "1,.\n.,2\n",
                Files.readString(save(UniformStep.of(2, 1, 1, 0, 0).fill().grid(), "grid.csv")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\0", "\007", "\033", "\uD800", "\uDC00", "\uFFFF"})
    void whatXmlCannotHoldBecomesASign(String unprintable) throws Exception {
        String text = "a" + unprintable + "b\uD83D\uDE00";
        XYChart chart = Show.plot(new int[] {0}, new int[] {0});
        chart.setTitle(text);
        for (Object value : List.of(Show.titled(text, 1), chart, List.of(new Row(text, 1, 1, true)))) {
            assertTrue(SavedSvg.of(value).texts().contains("a\uFFFDb\uD83D\uDE00"));
        }
    }

    @Test
    void aSavedTableHasEachCellUnderItsHeading() throws Exception {
        SavedSvg svg =
                SavedSvg.of(List.of(new Row("a rather long name", -3, 0.5, true), new Row("b", 4000000, 2, false)));
        double previousEdge = 0;
        for (List<String> column : List.of(
                List.of("name", "a rather long name", "b"),
                List.of("count", "-3", "4000000"),
                List.of("share", "0.5", "2.0"),
                List.of("done", "true", "false"))) {
            double edge = svg.rightOf(column.get(0));
            for (String cell : column) {
                assertEquals(edge, svg.rightOf(cell), 0.01);
                assertTrue(svg.leftOf(cell) > previousEdge);
            }
            previousEdge = edge;
        }
    }

    static Stream<Arguments> rows() {
        return Stream.of(
                Arguments.of(List.of(new Row("a", -5, 1, true)), "name,count,share,done\na,-5,1.0,true\n"),
                Arguments.of(new Row[] {new Row("a", -5, 1, true)}, "name,count,share,done\na,-5,1.0,true\n"),
                Arguments.of(new int[][] {{-1, 2}, {3}, null, {4}}, "-1,2\n3\n\n4\n"),
                Arguments.of(new long[] {Long.MIN_VALUE, 2}, "-9223372036854775808\n2\n"),
                Arguments.of(new char[][] {{'Q', '-'}}, "Q,\"'-\"\n"),
                Arguments.of(new char[][] {{0, 'Q', 0}}, ",Q,\n"),
                Arguments.of(List.of(Arrays.asList(0.5, null, true)), "0.5,,true\n"),
                Arguments.of(
                        new String[][] {{" a ", "b\r\nc", "d;=1", "\"", "e\nf", "#"}},
                        " a ,\"b\r\nc\",\"d;=1\",\"\"\"\",\"e\nf\",#\n"),
                Arguments.of(new int[1][600], "0,".repeat(599) + "0\n"),
                Arguments.of(List.of("é".repeat(9000)), "\uFEFF" + "é".repeat(9000) + "\n"));
    }

    @ParameterizedTest
    @MethodSource("rows")
    void listsAndArraysSaveAsCsv(Object value, String csv) throws Exception {
        assertEquals(csv, Files.readString(save(value, "rows.csv")));
    }

    @Test
    void whatHasNoRowsIsRefusedAsCsv() {
        assertRefused("the value's type = String", () -> save("words", "x.csv"));
        assertRefused("an item's type = Grid", () -> save(List.of(Magic.square(3)), "x.csv"));
    }

    public static final class SaveLarge {
        private SaveLarge() {}

        public static void main(String[] args) {
            Show.save(Show.table(Magic.square(1600)), "table.csv");
            Show.save(Magic.square(2501), "grid.csv");
        }
    }

    @Test
    @Tag("large")
    void aLargeTableAndALargeGridSaveInASmallHeap() throws Exception {
        Jvm.run(Jvm.of(SaveLarge.class, "-Xmx256m", "-XX:+UseSerialGC").directory(folder.toFile()));
        try (Stream<String> table = Files.lines(folder.resolve("table.csv"));
                Stream<String> grid = Files.lines(folder.resolve("grid.csv"))) {
            assertEquals(
                    List.of("1599,1599," + Magic.square(1600).get(1599, 1599)),
                    table.skip(1600 * 1600).toList());
            assertEquals(
                    List.of(2501),
                    grid.skip(2500).map(row -> row.split(",", -1).length).toList());
        }
    }

    @Test
    void aNotebookIsNeverOverwritten() throws Exception {
        Path notebook = Files.writeString(folder.resolve("mine.ipynb"), "work");
        assertThrows(IllegalArgumentException.class, () -> save(Magic.square(3), "mine.ipynb"));
        assertEquals("work", Files.readString(notebook));
    }

    private Path save(Object value, String name) {
        Show.save(value, folder.resolve(name).toString());
        return folder.resolve(name);
    }
}
