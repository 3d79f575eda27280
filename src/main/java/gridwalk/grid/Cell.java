package gridwalk.grid;

/**
 * A place in a grid.
 *
 * @param row the row, from 0 at the top
 * @param column the column, from 0 at the left
 */
public record Cell(int row, int column) {
    @Override
    public String toString() {
        return "row " + row + ", column " + column;
    }
}
