package gridwalk.view;

import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.Jvm;
import gridwalk.knight.Walker;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Draws in a JVM of its own, since Java looks for its fonts only once. */
@EnabledOnOs(OS.LINUX)
class NoFontsTest {
    public static final class Draw {
        private Draw() {}

        public static void main(String[] args) {
            Show.save(Walker.knight().walk(), "chart.svg");
            Show.save(Walker.knight().walk(), "chart.png");
            Show.save("Words alone", "words.png");
        }
    }

    @Test
    void chartsAndTextAreDrawnOnAMachineWithNoFonts(@TempDir Path folder) throws Exception {
        // Java remembers the fonts that it found before in the home folder.
        ProcessBuilder java = Jvm.of(Draw.class, "-XX:TieredStopAtLevel=1", "-Duser.home=" + folder)
                .directory(folder.toFile());
        Path noFonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");
        java.environment().put("FONTCONFIG_FILE", noFonts.toString());
        Jvm.run(java);

        BufferedImage words = ImageIO.read(folder.resolve("words.png").toFile());
        int[] pixels = words.getRGB(0, 0, words.getWidth(), words.getHeight(), null, 0, words.getWidth());
        assertTrue(IntStream.of(pixels).filter(pixel -> pixel == 0xff000000).count() > 200, "the words have ink");
    }
}
