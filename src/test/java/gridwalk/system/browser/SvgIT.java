package gridwalk.system.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import gridwalk.knight.TrappedKnight;
import gridwalk.knight.Walk;
import gridwalk.knight.Walker;
import gridwalk.magic.Magic;
import gridwalk.system.WebBrowser;
import gridwalk.torus.UniformStep;
import gridwalk.view.Show;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.knowm.xchart.PieChart;

/** A saved SVG, as Chromium renders it, is the same picture as the PNG. */
@Tag("browser")
class SvgIT {
    /** Pictures are compared in blocks about the size of a letter, since two renderers never agree on each pixel. */
    private static final int BLOCK = 24;

    /** How far, out of 255, a block's mean colours may differ. Numbers that are a third too large exceed it. */
    private static final int TOLERANCE = 25;

    private static Page page;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        page = WebBrowser.chromium().newPage();
    }

    @AfterAll
    static void stop() {
        page.close();
    }

    static Stream<Named<Object>> pictures() {
        Walk walk = Walker.knight().walk();
        Walk small = TrappedKnight.simulateWalk(TrappedKnight.initializeBoard(4));
        PieChart own = new PieChart(400, 300);
        own.setTitle("A chart of the user's own, with a title that takes two lines");
        own.addSeries("odd", 3);
        own.addSeries("even", 2);
        return Stream.of(
                Named.of("three-digit numbers", TrappedKnight.initializeBoard(6)),
                Named.of("a heat map", TrappedKnight.initializeBoard(30)),
                Named.of("sums", Magic.report(Magic.square(4))),
                Named.of("a chart", walk),
                Named.of("a long walk", Walker.knight().withLeaper(1, 7).walk()),
                Named.of("a zoom", Show.zoom(walk, 3)),
                Named.of("thumbnails", Show.beside(walk, small)),
                Named.of("a chart and what follows it", Show.beside(own, Magic.square(3))),
                Named.of("a table", UniformStep.survey(3)),
                Named.of(
                        "text",
                        Show.titled(
                                "<b>   wide   gaps & signs",
                                List.of("one", "two").toString())));
    }

    @ParameterizedTest
    @MethodSource("pictures")
    void theBrowserShowsWhatThePngShows(Object value) throws IOException {
        BufferedImage png = ImageIO.read(save(value, "picture.png").toFile());
        double difference = worstDifference(png, render(Files.readAllBytes(save(value, "picture.svg")), png));
        assertTrue(difference < TOLERANCE, "a block differs by " + difference);
    }

    @Test
    void theComparisonNoticesNumbersThatAreTooLarge() throws IOException {
        int[][] board = TrappedKnight.initializeBoard(6);
        BufferedImage png = ImageIO.read(save(board, "picture.png").toFile());
        String svg = Files.readString(save(board, "picture.svg"));
        String spoilt =
                svg.replaceAll("textLength=\"[^\"]*\"", "").replace("style=\"font", "style=\"font-size:16px;font");
        assertNotEquals(svg, spoilt);
        double difference = worstDifference(png, render(spoilt.getBytes(UTF_8), png));
        assertTrue(difference > TOLERANCE, "the worst block differs by only " + difference);
    }

    private Path save(Object value, String name) {
        Show.save(value, folder.resolve(name).toString());
        return folder.resolve(name);
    }

    /** The PNG has two pixels to each of the SVG's. */
    private static BufferedImage render(byte[] svg, BufferedImage png) throws IOException {
        page.setViewportSize(png.getWidth(), png.getHeight());
        page.setContent("<body style='margin:0'><img style='zoom:2;display:block' src='data:image/svg+xml;base64,"
                + Base64.getEncoder().encodeToString(svg) + "'>");
        return ImageIO.read(new ByteArrayInputStream(page.screenshot()));
    }

    private static double worstDifference(BufferedImage first, BufferedImage second) {
        BufferedImage one = asRgb(first);
        BufferedImage other = asRgb(second);
        double worst = 0;
        for (int y = 0; y + BLOCK <= one.getHeight(); y += BLOCK / 2) {
            for (int x = 0; x + BLOCK <= one.getWidth(); x += BLOCK / 2) {
                double[] these = meanColour(one, x, y);
                double[] those = meanColour(other, x, y);
                for (int channel = 0; channel < these.length; channel++) {
                    worst = Math.max(worst, Math.abs(these[channel] - those[channel]));
                }
            }
        }
        return worst;
    }

    /** A PNG's own colour model is slow to ask, and each pixel is read four times. */
    private static BufferedImage asRgb(BufferedImage image) {
        BufferedImage copy = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        copy.getGraphics().drawImage(image, 0, 0, null);
        return copy;
    }

    private static double[] meanColour(BufferedImage image, int x, int y) {
        double[] mean = new double[3];
        double share = 1.0 / (BLOCK * BLOCK);
        for (int rgb : (int[]) image.getRaster().getDataElements(x, y, BLOCK, BLOCK, null)) {
            Color colour = new Color(rgb);
            mean[0] += share * colour.getRed();
            mean[1] += share * colour.getGreen();
            mean[2] += share * colour.getBlue();
        }
        return mean;
    }
}
