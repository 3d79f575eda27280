package gridwalk.view.internal.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small rectangle of cells, sized to be read from the back of a room and to fit on a projector. */
public final class Sheet {
    /** Says what is drawn at each place. */
    @FunctionalInterface
    public interface Faces {
        /** Returns the face in this row and column. */
        Face at(int row, int column);
    }

    private static final int MAX_WIDTH = 760;
    private static final int MAX_HEIGHT = 400;
    private static final int MAX_SIDE = 48;
    private static final int MAX_WRAPPED_HEIGHT = 34;
    private static final int HEADING_HEIGHT = 20;
    private static final int MIN_FONT = 10;
    private static final int LABEL_FONT = 13;
    private static final int FRAME = 3;
    private static final int GAP = 2;
    private static final double DIGIT_WIDTH = 0.7; // as a share of the font's size

    /** Text longer than this makes the cells wide, where shorter text makes them larger squares. */
    private static final int MAX_LETTERS_IN_A_SQUARE = 6;

    private final Face[][] faces;
    private final boolean hasHeadings;
    private final int width;
    private final int height;
    private final int font;

    /** Takes the faces from row 0 and column 0 on. */
    public Sheet(int rows, int columns, Faces source) {
        this(rows, columns, source, MAX_HEIGHT, 0, false);
    }

    /** Returns a sheet up to about {@code maxHeight} high, with room for the labels in its first row and column. */
    static Sheet withHeadings(int rows, int columns, int maxHeight, Faces source) {
        int letters = Stream.concat(
                        IntStream.range(0, rows).mapToObj(row -> source.at(row, 0)),
                        Stream.of(source.at(0, columns - 1)))
                .filter(Face::isLabel)
                .mapToInt(face -> face.text().length())
                .max()
                .orElse(0);
        return new Sheet(rows, columns, source, maxHeight, (int) (LABEL_FONT * DIGIT_WIDTH * letters), true);
    }

    private Sheet(int rows, int columns, Faces source, int maxHeight, int minWidth, boolean hasHeadings) {
        this.hasHeadings = hasHeadings;
        faces = new Face[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                faces[row][column] = source.at(row, column);
            }
        }
        int[] lengths = Arrays.stream(faces)
                .flatMap(Arrays::stream)
                .filter(face -> !face.isLabel())
                .mapToInt(face -> face.text().length())
                .sorted()
                .toArray();
        int longest = lengths.length == 0 ? 0 : lengths[lengths.length - 1];
        int fitting = Math.min(MAX_SIDE, Math.min(MAX_WIDTH / columns, maxHeight / rows));
        boolean isSquare = longest <= MAX_LETTERS_IN_A_SQUARE;
        int side = Math.max(fitting, (int) Math.ceil((isSquare ? MIN_FONT : LABEL_FONT) * DIGIT_WIDTH * longest) + 2);
        width = Math.max(side, minWidth);
        height = isSquare ? side : Math.max(fitting, 2 * MIN_FONT);
        font = fontToFit(lengths.length == 0 ? 0 : lengths[lengths.length / 2]);
    }

    private int fontToFit(int letters) {
        return Math.max(MIN_FONT, (int) Math.min(height / 2.0, (width - 4) / (DIGIT_WIDTH * Math.max(1, letters))));
    }

    /** Only the cells with long text get a smaller font, so that the rest stay easy to read. */
    private int fontOf(Face face) {
        return Math.min(
                font, face.isLabel() ? LABEL_FONT : fontToFit(face.text().length()));
    }

    /** Returns the cells as a table. */
    public String html(String description) {
        return html(description, "");
    }

    /** Returns the cells as a table in which a click can be traced to a cell of a board: from this row on, this many. */
    String boardHtml(String description, int firstRow, int rowCount, int columnCount) {
        return html(description, boardAttribute(firstRow, rowCount, columnCount));
    }

    private static String boardAttribute(int firstRow, int rowCount, int columnCount) {
        return " data-board=\"" + firstRow + " " + rowCount + " " + columnCount + '"';
    }

    private String html(String description, String attributes) {
        StringBuilder rows = new StringBuilder();
        for (Face[] row : faces) {
            int high = hasHeadings && rows.isEmpty() ? HEADING_HEIGHT : height;
            rows.append("<tr style=\"background:transparent;height:" + high + "px\">");
            Arrays.stream(row).map(face -> cell(face, "")).forEach(rows::append);
            rows.append("</tr>");
        }
        return table(description, attributes, "table-layout:fixed;width:" + (figureWidth() + GAP) + "px", rows);
    }

    /** Returns the cells as one row that wraps like text, so that a narrow window hides none of them. The first
     * {@code clickable} are a board's. */
    String flowingHtml(String description, int clickable) {
        int low = faces.length > 1 ? Math.min(height, MAX_WRAPPED_HEIGHT) : height;
        String box = ";display:inline-block;vertical-align:top;box-sizing:border-box;margin:0 2px 2px 0;width:" + width
                + "px;height:" + low + "px;line-height:";
        StringBuilder row = new StringBuilder("<tr style=\"background:transparent;text-align:left\">");
        Arrays.stream(faces)
                .flatMap(Arrays::stream)
                .filter(face -> !face.equals(Face.BLANK))
                .map(face -> cell(face, box + (face.highlight() == Highlight.NONE ? low : low / 2) + "px"))
                .forEach(row::append);
        return table(
                description,
                clickable > 0 ? boardAttribute(0, 1, clickable) : "",
                "max-width:" + (figureWidth() + 2 * GAP) + "px",
                row.append("</tr>"));
    }

    private String table(String description, String attributes, String size, CharSequence rows) {
        return "<div style=\"overflow-x:auto\"><table" + attributes + " aria-label=\"" + Html.escape(description)
                + "\" style=\"border-collapse:separate;border-spacing:" + GAP + "px;margin:0;font-size:" + font + "px;"
                + size + "\">" + rows + "</table></div>";
    }

    private String cell(Face face, String box) {
        String style = "padding:0;text-align:center" + box;
        if (fontOf(face) < font) {
            style += ";font-size:" + fontOf(face) + "px";
        }
        if (!face.isLabel()) {
            style += ";background:" + Html.colour(face.fill()) + ";color:" + Html.colour(Palette.inkOn(face.fill()));
        }
        String badge = "";
        if (face.highlight() != Highlight.NONE) {
            style += ";border:" + FRAME + "px solid "
                    + Html.colour(face.highlight().colour());
            badge = "<div style=\"font-size:60%;line-height:0.8\">"
                    + face.highlight().badge() + "</div>";
        }
        return "<td style=\"" + style + "\">" + Html.escape(face.text()) + badge + "</td>";
    }

    private int figureWidth() {
        return (width + GAP) * faces[0].length;
    }

    /** Returns the cells as a figure, for an image file. */
    public Figure figure() {
        return new Figure(figureWidth(), (height + GAP) * faces.length, graphics -> {
            for (int row = 0; row < faces.length; row++) {
                for (int column = 0; column < faces[row].length; column++) {
                    paint(graphics, faces[row][column], column * (width + GAP), row * (height + GAP));
                }
            }
        });
    }

    private void paint(Graphics2D graphics, Face face, int left, int top) {
        if (face.highlight() != Highlight.NONE) {
            graphics.setColor(new Color(face.highlight().colour()));
            graphics.fillRect(left, top, width, height);
        }
        int inset = face.highlight() == Highlight.NONE ? 0 : FRAME;
        graphics.setColor(face.isLabel() ? Color.WHITE : new Color(face.fill()));
        graphics.fillRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset);
        graphics.setColor(face.isLabel() ? Color.BLACK : new Color(Palette.inkOn(face.fill())));
        write(graphics, face.text(), fontOf(face), left + width / 2f, top + height / 2f);
        write(graphics, face.highlight().badge(), font / 2, left + width - height * 0.2f, top + height * 0.2f);
    }

    private static void write(Graphics2D graphics, String text, int size, float centreX, float centreY) {
        if (!text.isEmpty()) {
            graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, size));
            graphics.drawString(
                    text, centreX - graphics.getFontMetrics().stringWidth(text) / 2f, centreY + 0.36f * size);
        }
    }
}
