package gridwalk.view.internal.player;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Html;
import gridwalk.view.internal.paint.Resources;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** What the animation and trace players share: the controls, and a self-contained fragment of HTML. */
public final class PlayerShell {
    private static final String NOTICE =
            Html.paragraph("This is a still picture. Run the cell in JupyterLab to play it step by step.");

    private final String name;
    private final String script;

    /** Loads the player's own style sheets and scripts from a class's package. They come after the shared ones. */
    public PlayerShell(Class<?> neighbour, List<String> styleSheets, List<String> scripts) {
        String styles = Resources.text(PlayerShell.class, "controls.css") + read(neighbour, styleSheets);
        String code = read(PlayerShell.class, List.of("controls.js", "quiz.js")) + "html(root, 'style', {}, "
                + new Gson().toJson(styles) + ");\n" + read(neighbour, scripts);
        name = Integer.toHexString(code.hashCode());
        // Every output carries the whole player, so it travels packed.
        script = Resources.text(PlayerShell.class, "start.js")
                .replace("NAME", name)
                .replace("CODE", packed(code.getBytes(StandardCharsets.UTF_8)));
    }

    /** Leaves out indentation and lines of comment. No string in these files spans lines. */
    private static String read(Class<?> neighbour, List<String> names) {
        return names.stream()
                .flatMap(name -> Resources.text(neighbour, name).lines())
                .map(String::strip)
                .filter(line -> !line.startsWith("//"))
                .collect(joining("\n", "", "\n"));
    }

    /** Returns the player's HTML, with a still picture as fallback. Gzipped Base64 data is safe in an attribute. */
    public String html(Map<String, byte[]> data, String still) {
        return html(data, "", still + NOTICE);
    }

    /** Returns the player as a quiz. Its still picture would give the moves away, so that is folded. */
    public Drawing quiz(Map<String, byte[]> data, Drawing still) {
        String text = "A quiz: make each move yourself.";
        String fallback = Html.paragraph(text) + NOTICE + Html.folded("How it ends", still.html());
        return Drawing.of(text).withHtml(html(data, " data-quiz", fallback));
    }

    /** Returns a player's HTML as it is saved in a file, where there is no cell to run. */
    public static String forFile(String html) {
        return html.replace(
                NOTICE,
                Html.paragraph("This is a still picture. To play it, open this file in a browser, or choose Trust HTML"
                        + " in JupyterLab."));
    }

    private String html(Map<String, byte[]> data, String mode, String still) {
        String attributes = data.entrySet().stream()
                .map(part -> " data-" + part.getKey() + "=\"" + packed(part.getValue()) + '"')
                .collect(joining());
        return "<div class=\"gw-player\" data-script=\"" + name + '"' + mode + attributes + "><div class=\"gw-still\">"
                + still + "</div><script>" + script + "</script></div>";
    }

    /** Returns one part of the data in a player's HTML, still packed. */
    public static Optional<String> packedPart(String html, String part) {
        Matcher attribute = Pattern.compile("<div class=\"gw-player\"[^>]* data-" + part + "=\"([^\"]*)\"")
                .matcher(html);
        return attribute.find() ? Optional.of(attribute.group(1)) : Optional.empty();
    }

    /** Unpacks such a part, which may come from anyone, and refuses one of more than {@code limit} bytes. */
    public static byte[] unpacked(String packed, int limit) {
        try (InputStream in =
                new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(packed)))) {
            byte[] plain = in.readNBytes(limit + 1);
            Require.between("the size of the data", plain.length, 0, limit);
            return plain;
        } catch (IOException e) {
            throw Require.broken("the data", Words.shortened(packed, 20), "gzipped");
        }
    }

    private static String packed(byte[] plain) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
