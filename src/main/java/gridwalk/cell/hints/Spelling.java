package gridwalk.cell.hints;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.naturalOrder;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
final class Spelling {
    private static final int LETTERS_PER_SLIP = 3;
    private static final int MAX_SLIPS = 2;

    private Spelling() {}

    /** Returns the nearest name, if it is near. A difference in case counts only to break a tie. */
    static Optional<String> nearest(String word, Collection<String> names) {
        int allowed = Math.min(MAX_SLIPS, word.length() / LETTERS_PER_SLIP);
        Comparator<String> byNearness = comparingInt(name -> slipsIgnoringCase(word, name));
        return names.stream()
                .filter(name -> !name.equals(word) && slipsIgnoringCase(word, name) <= allowed)
                .min(byNearness.thenComparingInt(name -> slips(word, name)).thenComparing(naturalOrder()));
    }

    private static int slipsIgnoringCase(String a, String b) {
        return slips(a.toLowerCase(Locale.ROOT), b.toLowerCase(Locale.ROOT));
    }

    /** Returns the edit distance, in which swapping two neighbours is one edit (optimal string alignment). */
    private static int slips(String a, String b) {
        int[][] slips = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    slips[i][j] = i + j;
                    continue;
                }
                int changed = slips[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                slips[i][j] = Math.min(changed, 1 + Math.min(slips[i - 1][j], slips[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    slips[i][j] = Math.min(slips[i][j], 1 + slips[i - 2][j - 2]);
                }
            }
        }
        return slips[a.length()][b.length()];
    }
}
