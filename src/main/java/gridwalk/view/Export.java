package gridwalk.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import com.google.common.io.MoreFiles;
import gridwalk.internal.Notices;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Figure;
import gridwalk.view.internal.paint.Html;
import gridwalk.view.internal.paint.Svg;
import gridwalk.view.internal.player.Player;
import gridwalk.view.internal.player.PlayerShell;
import gridwalk.view.internal.table.CsvFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import javax.imageio.ImageIO;

/** Saves a value in the format that the file's name asks for. */
final class Export {
    private static final int MARGIN = 8;

    @FunctionalInterface
    private interface Format {
        void write(Object value, OutputStream out) throws IOException;
    }

    private Export() {}

    static void save(Object value, Path file) {
        Format format = formatOf(file);
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder) || Files.isDirectory(file)) {
            throw Require.broken("file", file, "a file in a folder that exists");
        }
        // It is written under another name first, so that a failure to draw leaves an older file whole.
        Path draft = folder.resolve("." + UUID.randomUUID());
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                format.write(value, out);
            }
            Files.move(draft, file, REPLACE_EXISTING);
            Notices.post("Saved " + file + " (" + Words.count((Files.size(file) + 999) / 1000) + " KB).");
        } catch (IOException e) {
            throw new UncheckedIOException("could not write " + file + ": " + e, e);
        } finally {
            draft.toFile().delete();
        }
    }

    private static Format formatOf(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "png" -> (value, out) -> ImageIO.write(figure(value).toImage(), "png", out);
            case "svg" -> (value, out) -> out.write(Svg.encode(figure(value)));
            case "gif" -> (value, out) -> player(value).writeGif(out);
            case "html" -> (value, out) -> out.write(page(value, file).getBytes(UTF_8));
            case "csv" -> (value, out) -> CsvFile.write(Require.present("value", Pictures.resolved(value)), out);
            default -> throw Require.broken("file", file, "a name that ends in .png, .svg, .gif, .html or .csv");
        };
    }

    private static Figure figure(Object value) {
        return Pictures.draw(value).figure().onPaper(MARGIN);
    }

    private static String page(Object value, Path file) {
        Picture picture = Show.picture(value);
        Optional<String> title = picture instanceof Drawn drawn ? drawn.player().map(Player::title) : Optional.empty();
        String heading = title.map(text -> "<h1 style=\"font-size:20px\">" + Html.escape(text) + "</h1>")
                .orElse("");
        return Html.page(
                title.orElse(MoreFiles.getNameWithoutExtension(file)), heading + PlayerShell.forFile(picture.html()));
    }

    private static Player player(Object value) {
        if (Show.picture(value) instanceof Drawn drawn && drawn.player().isPresent()) {
            return drawn.player().get();
        }
        throw Require.broken("the value", "a still picture", "a player for a GIF file; see Show.play");
    }
}
