package gridwalk.view.internal.paint;

/** Colours, as 0xRRGGBB. The heat scale runs from light to dark, so it needs no colour vision to read. */
public final class Palette {
    /** A cell with no number, or one not yet visited. */
    public static final int PLAIN = 0xececec;

    /** A sum that is as it should be. */
    static final int GOOD = 0xd6ebf8;

    /** A sum that is not. */
    static final int BAD = 0xffd9c2;

    /** Five samples of viridis (by van der Walt and Smith, CC0), reversed. */
    private static final int[] STOPS = {0xfde725, 0x5ec962, 0x21918c, 0x3b528b, 0x440154};

    /** Six of Okabe and Ito's colours, which stay apart for every kind of colour vision. */
    private static final int[] CATEGORIES = {0x56b4e9, 0xe69f00, 0x009e73, 0xf0e442, 0xcc79a7, 0x0072b2};

    private static final int WHITE = 0xffffff;

    private Palette() {}

    /** Returns the background of a cell whose number is this far, from 0 to 1, between the lowest and the highest. */
    public static int heat(double fraction) {
        return mix(scale(0.8 * fraction), WHITE, 0.5 * (1 - fraction));
    }

    /** Returns the colour of a line this far, from 0 to 1, along its path. It skips yellow, which fades on white. */
    public static int line(double fraction) {
        return scale(0.14 + 0.86 * fraction);
    }

    /** Returns the background of the cells that hold the first, the second or a later distinct word. */
    public static int category(int order) {
        return mix(CATEGORIES[order % CATEGORIES.length], WHITE, 0.35);
    }

    /** Returns how far a value is from {@code min} to {@code max}, from 0 to 1. */
    public static double fraction(double value, double min, double max) {
        return max <= min ? 0 : Math.max(0, Math.min(1, (value - min) / (max - min)));
    }

    /** Returns black or white, whichever reads better on this background. */
    public static int inkOn(int rgb) {
        double brightness = 0.299 * channel(rgb, 16) + 0.587 * channel(rgb, 8) + 0.114 * channel(rgb, 0);
        return brightness > 118 ? 0 : WHITE;
    }

    static int distance(int a, int b) {
        return Math.abs(channel(a, 16) - channel(b, 16))
                + Math.abs(channel(a, 8) - channel(b, 8))
                + Math.abs(channel(a, 0) - channel(b, 0));
    }

    private static int scale(double fraction) {
        double position = fraction * (STOPS.length - 1);
        int below = Math.min((int) position, STOPS.length - 2);
        return mix(STOPS[below], STOPS[below + 1], position - below);
    }

    private static int mix(int from, int to, double share) {
        int rgb = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            rgb |= (int) Math.round(channel(from, shift) * (1 - share) + channel(to, shift) * share) << shift;
        }
        return rgb;
    }

    private static int channel(int rgb, int shift) {
        return (rgb >> shift) & 0xff;
    }
}
