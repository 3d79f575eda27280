import java.util.*;

public class SquareConstruction {
    int number = 1;

    public String[] construct(int n, int a, int b, int c, int d) {
        int[] cells = new int[n * n];
        Arrays.fill(cells, -1);
        int y = 0, x = 0;
        while (true) {
            cells[y * n + x] = number++;
            y = (y + a) % n;
            x = (x + b) % n;
            if (cells[y * n + x] > 0) {
                y = (y + c) % n;
                x = (x + d) % n;
            }
            if (cells[y * n + x] > 0) break;
        }
        String[] rows = new String[n];
        for (int r = 0; r < n; r++) {
            String row = "";
            for (int k = 0; k < n; k++) row += cells[r * n + k] + " ";
            rows[r] = row.trim();
        }
        return rows;
    }
}
