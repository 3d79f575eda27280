package gridwalk.view.internal.player;

import static java.util.stream.Collectors.joining;

import gridwalk.view.internal.paint.Html;
import gridwalk.view.internal.paint.Resources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** What the animation and trace players share: the controls, and a self-contained fragment of HTML. */
public final class PlayerShell {
    private final String styles;
    private final String script;

    /** Loads the player's own style sheets and scripts from a class's package. They come after the shared ones. */
    public PlayerShell(Class<?> neighbour, List<String> styleSheets, List<String> scripts) {
        styles = Resources.text(PlayerShell.class, "controls.css") + read(neighbour, styleSheets);
        // The block scope stops two players on one page from declaring the same names.
        script = "{" + Resources.text(PlayerShell.class, "controls.js") + read(neighbour, scripts) + "}";
    }

    private static String read(Class<?> neighbour, List<String> names) {
        return names.stream().map(name -> Resources.text(neighbour, name)).collect(joining());
    }

    /** Returns the player's HTML, with a still picture as fallback. Gzipped Base64 data is safe in an attribute. */
    public String html(Map<String, byte[]> data, String still) {
        String attributes = data.entrySet().stream()
                .map(part -> " data-" + part.getKey() + "=\""
                        + Base64.getEncoder().encodeToString(gzip(part.getValue())) + '"')
                .collect(joining());
        return "<div class=\"gw-player\"" + attributes + "><div class=\"gw-still\">" + still
                + Html.paragraph("This is a still picture. Run the cell in JupyterLab to play it step by step.")
                + "</div><style>" + styles + "</style><script>" + script + "</script></div>";
    }

    private static byte[] gzip(byte[] plain) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
