package gridwalk.view.internal.paint;

import java.awt.Font;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Properties;

/** Installs a fallback font on a machine that has none, where Java2D would throw on drawing any text. */
public final class Fonts {
    /** The build puts it beside this class, with its licence. */
    private static final String SPARE = "DejaVuSans.ttf";

    private static boolean isReady;

    private Fonts() {}

    /** Makes sure that text can be drawn. It changes nothing on a machine that has fonts. */
    public static synchronized void prepare() {
        if (!isReady && !systemHasFonts()) {
            try {
                System.setProperty("sun.awt.fontconfig", writeConfiguration().toString());
            } catch (IOException e) {
                throw new UncheckedIOException("this machine has no fonts, and the spare could not be unpacked", e);
            }
        }
        isReady = true;
    }

    /** After a failure, Java reads its font configuration afresh at the next use. */
    private static boolean systemHasFonts() {
        try {
            return new Font(Font.SANS_SERIF, Font.PLAIN, 1).getNumGlyphs() > 0;
        } catch (RuntimeException | InternalError noFonts) {
            return false;
        }
    }

    /** Writes the spare font and a configuration that uses it for everything, since Java wants both as files. */
    private static Path writeConfiguration() throws IOException {
        Path font = temporaryFile(".ttf");
        try (InputStream in = Objects.requireNonNull(Fonts.class.getResourceAsStream(SPARE), SPARE);
                OutputStream out = Files.newOutputStream(font)) {
            in.transferTo(out);
        }
        Properties settings = new Properties();
        settings.setProperty("version", "1");
        settings.setProperty("sequence.allfonts", "default");
        settings.setProperty("allfonts.default", "Spare");
        settings.setProperty("filename.Spare", font.toString());
        Path configuration = temporaryFile(".properties");
        try (OutputStream out = Files.newOutputStream(configuration)) {
            settings.store(out, null);
        }
        return configuration;
    }

    private static Path temporaryFile(String suffix) throws IOException {
        Path file = Files.createTempFile("gridwalk-font", suffix);
        file.toFile().deleteOnExit();
        return file;
    }
}
