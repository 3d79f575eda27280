import java.util.StringJoiner;

public class SquareConstruction {
    public String[] construct(int n, int a, int b, int c, int d) {
        int[][] square = new int[n][n];
        int row = 0, column = 0;
        for (int number = 1; square[row][column] == 0; number++) {
            square[row][column] = number;
            row = (row + a) % n;
            column = (column + b) % n;
            if (square[row][column] != 0) {
                row = (row + c) % n;
                column = (column + d) % n;
            }
        }
        String[] rows = new String[n];
        for (int i = 0; i < n; i++) {
            StringJoiner text = new StringJoiner(" ");
            for (int number : square[i]) text.add(number == 0 ? "0" : "" + number);
            rows[i] = text.toString();
        }
        return rows;
    }
}
