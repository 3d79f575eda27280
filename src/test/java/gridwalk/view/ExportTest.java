package gridwalk.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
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

        DocumentBuilderFactory parser = DocumentBuilderFactory.newInstance();
        parser.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        Document svg =
                parser.newDocumentBuilder().parse(save(value, "picture.SVG").toFile());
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
