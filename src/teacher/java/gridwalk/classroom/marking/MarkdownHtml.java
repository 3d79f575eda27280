package gridwalk.classroom.marking;

import static gridwalk.view.internal.paint.Html.escape;

import com.google.common.collect.Iterables;
import gridwalk.internal.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Draws Markdown for a web page as JupyterLab draws it on a marking page. As there, formulas are set aside first, so
 * that their underscores and bars mean nothing to Markdown.
 */
public final class MarkdownHtml {
    /** Opens the element that holds a formula's TeX, for a script to draw. */
    public static final String FORMULA = "<span class=\"tex";

    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), StrikethroughExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .build();

    /** This is far more than a marking page shows, and keeps the search for formulas short. */
    private static final int MAX_CHARACTERS = 100_000;

    /** This private-use character stands on each side of the number of a piece that is set aside. */
    private static final String ASIDE = "\uE000";

    /** The first group is a tag, inside which no piece may be put back. */
    private static final Pattern PLACE = Pattern.compile("(<[^>]*+>)|" + ASIDE + "\\d++" + ASIDE);

    private static final String ENVIRONMENT =
            "(?:align(?:ed|at)?|equation|gather(?:ed)?|cases|array|[pbvBV]?matrix)\\*?";

    /** The search for a formula's end stops at the next one's start, so that many unclosed ones take no long time. */
    private static final Pattern PIECE = Pattern.compile(String.join(
            "|",
            "(?s)(?<!`)(`++).+?\\1|\\\\\\$", // code and an escaped dollar, which are left to Markdown
            "(</?(?:sup|sub|br) ?/?>)",
            "\\$\\$(.+?)\\$\\$",
            "\\\\\\\\\\[((?:(?!\\\\\\\\[\\[\\]]).)++)\\\\\\\\]",
            "(\\\\begin\\{(" + ENVIRONMENT + ")}(?:(?!\\\\(?:begin|end)\\{\\6}).)*+\\\\end\\{\\6})",
            "\\$((?:(?!\\n\\n)[^$" + ASIDE + "])++)\\$",
            "\\\\\\\\\\(((?:(?!\\\\\\\\[()]).)++)\\\\\\\\\\)"));

    private static final int TAG = 2;
    private static final List<Integer> DISPLAYED = List.of(3, 4, 5);
    private static final List<Integer> INLINE = List.of(7, 8);

    private final Map<String, String> pieces = new HashMap<>();

    private MarkdownHtml() {}

    public static String ofQuestion(String markdown) {
        return new MarkdownHtml().draw(markdown, UnaryOperator.identity());
    }

    public static String ofAnswer(String markdown) {
        return new MarkdownHtml().draw(markdown, SafeMarkdown::prose);
    }

    private String draw(String markdown, UnaryOperator<String> prepare) {
        String text = replace(PastedPictures.PASTED, markdown.replace(ASIDE, ""), this::picture);
        text = replace(PIECE, Words.shortened(text, MAX_CHARACTERS), this::piece);
        String html;
        try {
            html = RENDERER.render(PARSER.parse(prepare.apply(text)));
        } catch (StackOverflowError nestedTooDeeply) {
            html = "<pre>" + escape(text) + "</pre>";
        }
        return replace(
                PLACE, html, place -> place.group(1) != null ? place.group() : pieces.getOrDefault(place.group(), ""));
    }

    private String picture(MatchResult pasted) {
        return setAside(
                "<img alt=\"picture\" src=\"data:image/" + pasted.group(1) + ";base64," + pasted.group(2) + "\">");
    }

    private String piece(MatchResult found) {
        for (int group : Iterables.concat(DISPLAYED, INLINE)) {
            if (found.group(group) != null) {
                String style = DISPLAYED.contains(group) ? " displayed" : "";
                return setAside(FORMULA + style + "\">" + escape(found.group(group)) + "</span>");
            }
        }
        return found.group(TAG) == null ? found.group() : setAside(found.group());
    }

    private String setAside(String html) {
        String place = ASIDE + pieces.size() + ASIDE;
        pieces.put(place, html);
        return place;
    }

    private static String replace(Pattern pattern, String text, Function<MatchResult, String> replacement) {
        return pattern.matcher(text).replaceAll(replacement.andThen(Matcher::quoteReplacement));
    }
}
