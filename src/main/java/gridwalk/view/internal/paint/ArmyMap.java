package gridwalk.view.internal.paint;

import gridwalk.internal.Words;
import gridwalk.job.Job;
import gridwalk.knight.Armies;
import gridwalk.knight.Numbering;
import gridwalk.knight.Point;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;

/** Draws who holds each square: with the squares' numbers if there are few, and otherwise as a map. */
public final class ArmyMap {
    /** Black, a red that is far darker than the green, and four of Okabe and Ito's colours. */
    private static final int[] COLOURS = {0x000000, 0xe00000, 0x56b4e9, 0xf0e442, 0x009e73, 0xcc79a7};

    private static final List<String> NAMES = List.of("black", "red", "blue", "yellow", "green", "pink");
    private static final int EMPTY = 0xffffff;
    private static final int MAX_PIXELS = 1000;
    private static final int SHOWN_WIDTH = 520;

    private final Armies armies;
    private final int rings;
    private final int side;

    private ArmyMap(Armies armies) {
        this.armies = armies;
        rings = ringsOf(armies);
        side = 2 * rings + 1;
    }

    public static int colourOf(int army) {
        return COLOURS[army];
    }

    /** Returns the name of an army's colour. */
    public static String nameOf(int army) {
        return NAMES.get(army);
    }

    /** Returns the ring of the last square that is looked at. */
    public static int ringsOf(Armies armies) {
        Point last = Numbering.SPIRAL.locate(armies.size());
        return Math.max(Math.abs(last.x()), Math.abs(last.y()));
    }

    public static Drawing draw(Armies armies) {
        ArmyMap map = new ArmyMap(armies);
        List<String> shares = IntStream.range(0, armies.leapers().size())
                .mapToObj(army ->
                        nameOf(army) + " " + armies.leapers().get(army) + "s hold " + Words.count(armies.count(army)))
                .toList();
        String caption = "Of the first " + Words.count(armies.size(), "square") + ", " + Words.list(shares) + ".";
        return Drawing.stack(
                Drawing.caption(caption, SHOWN_WIDTH), map.side <= Boards.MAX_SIDE ? map.numbered() : map.image());
    }

    private Drawing numbered() {
        Sheet sheet = new Sheet(side, side, (row, column) -> {
            long number = Numbering.SPIRAL.numberAt(column - rings, row - rings);
            int colour = colourAt(row, column);
            return number > armies.size() ? Face.BLANK : Face.of(number, colour == EMPTY ? Palette.PLAIN : colour);
        });
        return Drawing.of(sheet, "The spiral, coloured by army", "");
    }

    /** A pixel that stands for many squares gets their average, since a sample would alias into false stripes. */
    private Drawing image() {
        int squaresPerPixel = (side + MAX_PIXELS - 1) / MAX_PIXELS;
        int pixelsPerSquare = Math.max(1, MAX_PIXELS / side);
        int pixels = side / squaresPerPixel * pixelsPerSquare;
        BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_RGB);
        try (Job job = Job.start("Drawing the armies", pixels)) {
            for (int y = 0; y < pixels; y++) {
                job.reach(y);
                for (int x = 0; x < pixels; x++) {
                    image.setRGB(
                            x,
                            y,
                            average(
                                    y / pixelsPerSquare * squaresPerPixel,
                                    x / pixelsPerSquare * squaresPerPixel,
                                    squaresPerPixel));
                }
            }
        }
        return Drawing.of(image, SHOWN_WIDTH, "A map of the spiral, coloured by army");
    }

    private int average(int top, int left, int length) {
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int row = top; row < top + length; row++) {
            for (int column = left; column < left + length; column++) {
                int colour = colourAt(row, column);
                red += colour >> 16;
                green += (colour >> 8) & 0xff;
                blue += colour & 0xff;
            }
        }
        int count = length * length;
        return ((red / count) << 16) | ((green / count) << 8) | (blue / count);
    }

    private int colourAt(int row, int column) {
        int army = armies.armyAt(column - rings, row - rings).orElse(-1);
        return army < 0 ? EMPTY : COLOURS[army];
    }
}
