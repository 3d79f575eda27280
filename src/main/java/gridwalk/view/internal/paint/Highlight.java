package gridwalk.view.internal.paint;

/** A border that draws the eye to a cell. Each differs in its badge as well as in its colour. */
public enum Highlight {
    /** No border. */
    NONE(0, ""),
    /** Where the step starts. */
    HERE(0x9c27b0, "●"),
    /** A possible choice. */
    OPEN(0x1e88e5, "○"),
    /** The choice that was made. */
    CHOSEN(0xe69f00, "✓"),
    /** Refused, or wrong. */
    WRONG(0xd7301f, "✗");

    private final int colour;
    private final String badge;

    Highlight(int colour, String badge) {
        this.colour = colour;
        this.badge = badge;
    }

    /** Returns the colour of the border. */
    public int colour() {
        return colour;
    }

    /** Returns the sign in the cell's corner. */
    public String badge() {
        return badge;
    }
}
