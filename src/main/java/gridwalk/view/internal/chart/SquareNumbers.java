package gridwalk.view.internal.chart;

import com.google.common.base.Splitter;
import gridwalk.knight.Numbering;
import gridwalk.knight.Point;
import gridwalk.view.internal.paint.Lettering;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes each square's number, once the squares are large enough. A visited square's number is bold on a tinted
 * <em>plate</em>, a small box behind it. The plates would hide the chart's markers, so those are painted again, larger.
 */
record SquareNumbers(Numbering board, Route route, List<Landmark> landmarks) implements Layer {
    private static final int MIN_FONT = 10;
    private static final int MAX_FONT = 22;
    private static final int MAX_SQUARES = 10_000;

    /** {@link Numbering#numberAt} throws for a square that is farther from the origin. */
    private static final int FARTHEST = 1_000_000_000;

    /** The width of a bold digit, as a share of the font's size. */
    private static final double DIGIT_WIDTH = 0.7;

    /** The share of a square's side that its number may take. */
    private static final double FILL = 0.8;

    private static final int MAX_DIGITS_A_LINE = 7;
    private static final Color VISITED = new Color(0xd6ebf8);

    /** Returns the side, in pixels, that a square needs for its number to be written. */
    static int sideFor(int digits) {
        return (int) Math.ceil(MIN_FONT * sidesPerFontSize(digits));
    }

    /** Even one digit leaves most of its square free, so that the path is seen between the plates. */
    private static double sidesPerFontSize(int digits) {
        return Math.max(2.4, Math.min(digits, MAX_DIGITS_A_LINE) * DIGIT_WIDTH / FILL);
    }

    /** Returns the number of each square that has its centre in the region. */
    static Map<Point, String> within(Numbering board, Region region) {
        Map<Point, String> numbers = new LinkedHashMap<>();
        for (long y = (long) Math.ceil(region.top()); y <= region.bottom(); y++) {
            for (long x = (long) Math.ceil(region.left()); x <= region.right(); x++) {
                if (Math.max(Math.abs(x), Math.abs(y)) <= FARTHEST && BoardSample.has(board, x, y)) {
                    numbers.put(new Point((int) x, (int) y), Long.toString(board.numberAt((int) x, (int) y)));
                }
            }
        }
        return numbers;
    }

    static int mostDigits(Map<Point, String> numbers) {
        return numbers.values().stream().mapToInt(String::length).max().orElse(1);
    }

    @Override
    public void paint(Graphics2D graphics, Viewport view) {
        double side = view.squareSide();
        if (side < sideFor(1) || view.region().width() * view.region().height() > MAX_SQUARES) {
            return;
        }
        // A number that the plot's rim cut short would read as another number.
        Map<Point, String> numbers = within(board, view.region().grown(-0.45));
        double sides = sidesPerFontSize(mostDigits(numbers));
        int size = (int) Math.min(MAX_FONT, side / sides);
        if (size < MIN_FONT) {
            return;
        }
        int markerSize = (int) (FILL * Math.min(side, size * sides));
        landmarks.forEach(landmark -> landmark.paint(graphics, view, markerSize));
        Set<Point> visited = visitedIn(view.region());
        numbers.forEach((square, number) ->
                write(graphics, number, size, view.x(square.x()), view.y(square.y()), visited.contains(square)));
    }

    private Set<Point> visitedIn(Region region) {
        Set<Point> visited = new HashSet<>();
        route.forEach((index, x, y) -> {
            if (region.contains(x, y)) {
                visited.add(new Point(x, y));
            }
        });
        return visited;
    }

    private static void write(Graphics2D graphics, String number, int size, double x, double y, boolean isVisited) {
        List<String> lines = Splitter.fixedLength(MAX_DIGITS_A_LINE).splitToList(number);
        graphics.setFont(new Font(Font.SANS_SERIF, isVisited ? Font.BOLD : Font.PLAIN, size));
        double width = Lettering.width(lines.get(0), graphics.getFont()) + 3;
        double height = lines.size() * size + 2;
        graphics.setColor(isVisited ? VISITED : Color.WHITE);
        graphics.fill(new RoundRectangle2D.Double(x - width / 2, y - height / 2, width, height, 6, 6));
        graphics.setColor(Color.BLACK);
        for (int line = 0; line < lines.size(); line++) {
            Lettering.centre(graphics, lines.get(line), x, y + (line - (lines.size() - 1) / 2.0) * size);
        }
    }
}
