package gridwalk.view.internal.paint;

/**
 * How one cell of a picture looks.
 *
 * @param text what is written on it
 * @param fill its background, or {@link #CLEAR} for a label, which has none
 * @param highlight its border and badge
 */
public record Face(String text, int fill, Highlight highlight) {
    /** The fill of a face that has no background. */
    public static final int CLEAR = -1;

    /** Nothing at all. */
    public static final Face BLANK = label("");

    /** A cell with no number in it. */
    public static final Face EMPTY = of("", Palette.PLAIN);

    /** Returns a face with a background. */
    public static Face of(Object text, int fill) {
        return new Face(text.toString(), fill, Highlight.NONE);
    }

    /** Returns small text with no background. */
    public static Face label(Object text) {
        return of(text, CLEAR);
    }

    /** Returns this face with a highlight. */
    public Face with(Highlight frame) {
        return new Face(text, fill, frame);
    }

    /** Returns whether it has no background. */
    public boolean isLabel() {
        return fill == CLEAR;
    }
}
