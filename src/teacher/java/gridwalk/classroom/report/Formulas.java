package gridwalk.classroom.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** KaTeX, as text to put in a page, which then draws its formulas with no network and no other file. */
final class Formulas {
    private static final String FOLDER = "META-INF/resources/webjars/katex/"
            + text("META-INF/maven/org.webjars.npm/katex/pom.properties").replaceFirst("(?s).*version=(\\S+).*", "$1")
            + "/dist/";

    /** The other fonts would double a page's size, and the browser has its own to stand in for them. */
    private static final Pattern NEEDED_FONT =
            Pattern.compile("fonts/KaTeX_(?:(?:Main|AMS|Caligraphic|Size\\d)-Regular|Math-Italic)\\.woff2");

    private static final String SCRIPT = text(FOLDER + "katex.min.js") + """
            ;for (const formula of document.querySelectorAll(".markdown .tex")) {
              const displayMode = formula.classList.contains("displayed");
              try {
                katex.render(formula.textContent, formula, { displayMode, throwOnError: false, strict: false, maxSize: 50 });
              } catch (tooDeep) {}
            }""";

    /** What a Content Security Policy needs to allow this script and no other. */
    static final String POLICY = "; font-src data:; script-src 'sha256-"
            + BaseEncoding.base64()
                    .encode(Hashing.sha256().hashString(SCRIPT, UTF_8).asBytes()) + "'";

    /** It goes below the formulas. */
    static final String HTML = "<style>" + style() + "</style>\n<script>" + SCRIPT + "</script>";

    private Formulas() {}

    private static String style() {
        return Pattern.compile("(@font-face\\{[^}]*?src:)url\\(([^)]*)\\)[^;}]*([^}]*})")
                .matcher(text(FOLDER + "katex.min.css"))
                .replaceAll(face -> NEEDED_FONT.matcher(face.group(2)).matches()
                        ? "$1url(data:font/woff2;base64,"
                                + BaseEncoding.base64().encode(bytes(FOLDER + face.group(2))) + ")$3"
                        : "");
    }

    private static String text(String name) {
        return new String(bytes(name), UTF_8);
    }

    private static byte[] bytes(String name) {
        try {
            return Resources.toByteArray(Resources.getResource(Formulas.class, "/" + name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
