package gridwalk.classroom.marking;

import gridwalk.internal.Words;
import java.util.regex.Pattern;

/** Shows a student's text on a page that the whole class shares, where it must not hide, fetch or redefine anything. */
final class SafeMarkdown {
    private static final int MAX_CHARACTERS = 50_000;

    /** A zero-width character. Inside a piece of syntax it stops that being parsed, and changes nothing visible. */
    private static final String WORD_JOINER = "\u2060";

    /** The TeX commands whose effect outlasts their formula, or reaches outside it. */
    private static final String TEX_COMMANDS =
            "(?:re)?new(?:command|environment|tagform)|[gex]?def|let|Declare[A-Za-z]+"
                    + "|Newextarrow|definecolor|usetagform|mathtoolsset|setOptions|require|label|href|style|class|cssId|unicode";

    private static final Pattern PLACES_TO_BREAK = Pattern.compile(String.join(
            "|",
            "(?<=<)(?=[A-Za-z/!?])(?!/?(?:sup|sub|br) ?/?>)", // HTML, which would also swallow "a<b and b>c"
            "(?<=!)(?=\\[)(?!\\[picture]\\(" + PastedPictures.LINK + "\\))", // a picture from elsewhere
            "(?<![^\\s>])(?=#{1,6}\\s)", // a heading, which would pass for the next student's
            "(?m:^)(?= {0,3}(?:=+|-+)[ \\t]*(?m:$))", // the underline of a heading
            "(?<=\\\\)(?=(?:" + TEX_COMMANDS + ")(?![A-Za-z]))"));

    /** Markdown would draw 2*3*5 as 235, with the 3 in italics. */
    private static final Pattern TIMES = Pattern.compile("(?<=[\\p{L}\\p{N})])\\*(?=[\\p{L}\\p{N}(])");

    /** Markdown would run two lines of working together, unless the first ends in two spaces. */
    private static final Pattern LINE_END = Pattern.compile("(?<=\\S) ?\\n(?!\\n)");

    private SafeMarkdown() {}

    /** Keeps formulas, emphasis, lists, tables, and the links that {@link PastedPictures} makes. */
    static String prose(String markdown) {
        String safe = PLACES_TO_BREAK.matcher(cut(markdown)).replaceAll(WORD_JOINER);
        return cutNotice(markdown)
                + LINE_END.matcher(TIMES.matcher(safe).replaceAll("∗")).replaceAll("  \n");
    }

    /** The fence is longer than any that the code could close. */
    static String code(String java) {
        String shown = cut(java).stripTrailing();
        int longestRun = Pattern.compile("`+")
                .matcher(shown)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longestRun + 1));
        return cutNotice(java) + fence + "java\n" + shown + "\n" + fence;
    }

    /** Returns a name as one line in which no character has a meaning. */
    static String name(String text) {
        return prose(text.replaceAll("\\p{Cntrl}", " ")).replaceAll("[\\\\`*_\\[\\]<>&~$]", "\\\\$0");
    }

    private static String cut(String text) {
        return Words.shortened(text, MAX_CHARACTERS);
    }

    private static String cutNotice(String text) {
        return text.length() > MAX_CHARACTERS
                ? "**Only the first " + Words.count(MAX_CHARACTERS, "character") + " are shown.**\n\n"
                : "";
    }
}
