package gridwalk.view.internal.paint;

import gridwalk.grid.Cell;
import gridwalk.internal.Words;
import gridwalk.job.Job;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws all of a large board as a heat map, beside a close-up of the cells round its lowest number. */
final class LargeBoard {
    private static final int PART_SIDE = 9;
    private static final int MAP_PIXELS = 360;
    private static final int RANK_SAMPLE = 2000;

    private final Board board;
    private final Shading shading = Shading.forBoard();
    private final double[] sample;
    private long numbers;
    private Number lowest = 0;
    private Number highest = 0;
    private Cell lowestCell = new Cell(0, 0);

    LargeBoard(Board board) {
        this.board = board;
        for (int row = 0; row < board.rows(); row++) {
            Job.stopIfInterrupted();
            List<?> cells = board.row(row);
            for (int column = 0; column < cells.size(); column++) {
                include(cells.get(column), row, column);
            }
        }
        Random random = new Random(0);
        sample = Stream.generate(() -> board.at(random.nextInt(board.rows()), random.nextInt(board.columns())))
                .limit(RANK_SAMPLE)
                .filter(shading::isOnScale)
                .mapToDouble(number -> ((Number) number).doubleValue())
                .sorted()
                .distinct()
                .toArray();
    }

    private void include(@Nullable Object cell, int row, int column) {
        shading.include(cell);
        if (cell instanceof Number number && !Double.isNaN(number.doubleValue())) {
            if (numbers == 0 || number.doubleValue() < lowest.doubleValue()) {
                lowest = number;
                lowestCell = new Cell(row, column);
            }
            if (numbers == 0 || number.doubleValue() > highest.doubleValue()) {
                highest = number;
            }
            numbers++;
        }
    }

    Drawing draw() {
        int rows = Math.min(PART_SIDE, board.rows());
        int columns = Math.min(PART_SIDE, board.columns());
        int top = Math.max(0, Math.min(lowestCell.row() - rows / 2, board.rows() - rows));
        int left = Math.max(0, Math.min(lowestCell.column() - columns / 2, board.columns() - columns));
        String whole = "A " + board.size()
                + (numbers == 0
                        ? " board"
                        : " grid of " + Words.count(numbers, "number") + " from " + lowest + " to " + highest);
        String part = "rows " + top + " to " + (top + rows - 1) + " of columns " + left + " to " + (left + columns - 1);
        Sheet close = new Sheet(rows, columns, (row, column) -> face(top + row, left + column));
        return Drawing.stack(
                Drawing.of(whole + ": all of it in colour, " + (numbers == 0 ? "" : "the darker the higher, ")
                        + "and a close look at " + part + "."),
                Drawing.beside(List.of(map(whole), Drawing.of(close, part, ""))));
    }

    /** Colours each number by its rank in a sample, so that a few very high ones do not leave the rest all alike. */
    private Face face(int row, int column) {
        Object cell = board.at(row, column);
        Face face = shading.face(cell);
        if (!(cell instanceof Number number) || !shading.isOnScale(number)) {
            return face;
        }
        int found = Arrays.binarySearch(sample, number.doubleValue());
        int rank = found < 0 ? ~found : found;
        return Face.of(face.text(), Palette.heat(Palette.fraction(rank, 0, sample.length - 1)));
    }

    private Drawing map(String description) {
        long longest = Math.max(board.rows(), board.columns());
        long pixels = longest <= MAP_PIXELS ? 2 * MAP_PIXELS / longest * longest : MAP_PIXELS;
        int width = (int) Math.max(1, pixels * board.columns() / longest);
        int height = (int) Math.max(1, pixels * board.rows() / longest);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < height; y++) {
            int row = (int) ((long) y * board.rows() / height);
            int painted = -1;
            int fill = 0;
            for (int x = 0; x < width; x++) {
                int column = (int) ((long) x * board.columns() / width);
                if (column != painted) {
                    painted = column;
                    fill = face(row, column).fill();
                }
                image.setRGB(x, y, fill);
            }
        }
        int shownWidth = (int) Math.max(1, (long) MAP_PIXELS * board.columns() / longest);
        return Drawing.of(image, shownWidth, description + ", as a heat map");
    }
}
