package gridwalk.notebook.internal.output;

import gridwalk.exercise.internal.Failures;
import gridwalk.internal.Words;
import gridwalk.view.Picture;
import gridwalk.view.Show;
import gridwalk.view.internal.paint.Html;
import java.util.function.Supplier;

/** What a slider shows, as finished strings. No more of a student's code runs once this is made. */
public record Rendering(String html, String text) implements Picture {
    private static final int MAX_PRINTED = 10_000;
    private static final Rendering NOTHING = new Rendering("", "");

    /** Draws what the code returns, or says why it cannot. A null is drawn only if the code printed nothing. */
    public static Rendering of(Supplier<?> code, Supplier<String> printed) {
        String culprit = "Your code ";
        Rendering result;
        try {
            Object value = code.get();
            culprit = value instanceof Picture ? "Your picture " : "Drawing your value ";
            result = value == null && !printed.get().isEmpty() ? NOTHING : of(Show.picture(value));
        } catch (Throwable failure) {
            result = message(culprit + Failures.describe(failure));
        }
        return result.below(printed.get());
    }

    /** Asks a picture for its strings, and says so if one is missing. */
    public static Rendering of(Picture picture) {
        String html = picture.html();
        String text = picture.text();
        if (html == null || text == null) {
            return message("Your picture's " + (html == null ? "html()" : "text()")
                    + " returned null, but it must return a String.");
        }
        return new Rendering(html, text);
    }

    public static Rendering message(String text) {
        return of(Show.picture(text));
    }

    /** Long text scrolls in a box of its own, so that it leaves what is round it in view. */
    static String scrolling(String text) {
        return "<div style=\"max-height:290px;overflow:auto\">" + Html.preformatted(text) + "</div>";
    }

    private Rendering below(String printed) {
        if (printed.isEmpty()) {
            return this;
        }
        boolean isCut = printed.length() > MAX_PRINTED;
        String shown = Words.shortened(printed, MAX_PRINTED).stripTrailing();
        Rendering cut = isCut
                ? message("Only the first " + Words.count(MAX_PRINTED) + " characters that were printed are shown.")
                : NOTHING;
        return new Rendering(scrolling(shown) + cut.html + html, shown + "\n" + (isCut ? cut.text + "\n" : "") + text);
    }
}
