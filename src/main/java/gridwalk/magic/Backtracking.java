package gridwalk.magic;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds every magic square of an order the plain way: try each unused number in the next cell, and turn back as soon as
 * a row or a column goes wrong. That is instant up to order 3, slow for order 4, and hopeless for order 5.
 */
final class Backtracking {
    private final int n;
    private final int magicSum;
    private final List<Cell> route;
    private final int[][] square;
    private final boolean[] used;
    private final int[] rowSums;
    private final int[] columnSums;
    private final List<Grid> found = new ArrayList<>();

    private Backtracking(int n) {
        this.n = n;
        magicSum = (int) Magic.constant(n);
        // The top row, the left column, then the same for what remains: lines end early, so mistakes show early.
        route = IntStream.range(0, n * n)
                .mapToObj(index -> new Cell(index / n, index % n))
                .sorted(Comparator.comparingInt(cell -> Math.min(cell.row(), cell.column())))
                .toList();
        square = new int[n][n];
        used = new boolean[n * n + 1];
        rowSums = new int[n];
        columnSums = new int[n];
    }

    static List<Grid> squares(int n) {
        Backtracking search = new Backtracking(n);
        search.fillFrom(0);
        return List.copyOf(search.found);
    }

    private void fillFrom(int step) {
        if (step == route.size()) {
            if (hasMagicDiagonals()) {
                found.add(Grid.of(square));
            }
            return;
        }
        int row = route.get(step).row();
        int column = route.get(step).column();
        for (int number = 1; number <= n * n; number++) {
            if (!used[number] && fits(rowSums[row] + number, column) && fits(columnSums[column] + number, row)) {
                square[row][column] = number;
                used[number] = true;
                addToSums(row, column, number);
                fillFrom(step + 1);
                addToSums(row, column, -number);
                used[number] = false;
            }
        }
    }

    /** A line must reach the magic sum at its last position, and not before. */
    private boolean fits(int sum, int position) {
        return position == n - 1 ? sum == magicSum : sum < magicSum;
    }

    private void addToSums(int row, int column, int amount) {
        rowSums[row] += amount;
        columnSums[column] += amount;
    }

    private boolean hasMagicDiagonals() {
        return IntStream.range(0, n).map(i -> square[i][i]).sum() == magicSum
                && IntStream.range(0, n).map(i -> square[i][n - 1 - i]).sum() == magicSum;
    }
}
