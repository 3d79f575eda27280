import java.util.*;

public class Hmwk6 {
    static int count;

    public static void main(String[] args) {
        int[] start = Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
        int[] p = start.clone();
        int[] s = null;
        int tested = 0;
        int at = 0;
        do {
            next(p);
            tested++;
            if (isMagic(p) && count++ == 0) {
                s = p.clone();
                at = tested;
            }
        } while (tested < 362880);
        square(s);
        System.out.println(count);
    }

    static void square(int[] s) {
        rows(s, "%d %d %d%n");
    }

    static void rows(int[] s, String format) {
        for (int r = 0; r < 3; r++) System.out.printf(format, s[3 * r], s[3 * r + 1], s[3 * r + 2], r + 1);
    }

    static boolean isMagic(int[] p) {
        return p[0] + p[1] + p[2] == 15
                && p[3] + p[4] + p[5] == 15
                && p[0] + p[3] + p[6] == 15
                && p[1] + p[4] + p[7] == 15
                && p[0] + p[4] + p[8] == 15
                && p[2] + p[4] + p[6] == 15;
    }

    static void next(int[] p) {
        int i = 7;
        while (i >= 0 && p[i] > p[i + 1]) i--;
        if (i >= 0) {
            int j = 8;
            while (p[j] < p[i]) j--;
            int held = p[i];
            p[i] = p[j];
            p[j] = held;
        }
        for (int a = i + 1, b = 8; a < b; a++, b--) {
            int held = p[a];
            p[a] = p[b];
            p[b] = held;
        }
    }
}
