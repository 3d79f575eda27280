package gridwalk.magic;

import static gridwalk.magic.NumberSets.mirrored;

import java.util.ArrayList;
import java.util.List;

/**
 * The row and the column that hold 13 in a square of order 5, as {@linkplain NumberSets sets}. Flipping a square about
 * its diagonal exchanges the two, so only the lower set is ever taken as the row.
 */
record Anchor(int row, int column) {
    private static final int MIDDLE = NumberSets.of(13);

    /** Returns the anchors, but only one of any two that are each other's {@link #mirror}. */
    static List<Anchor> upToMirroring(int[] lines) {
        List<Anchor> anchors = new ArrayList<>();
        for (int row : lines) {
            for (int column : lines) {
                if (row < column && (row & column) == MIDDLE) {
                    anchors.add(new Anchor(row, column));
                }
            }
        }
        anchors.removeIf(anchor -> anchor.mirror().isBefore(anchor));
        return anchors;
    }

    /** Returns the anchor that this one becomes when each number v is replaced by 26 - v. */
    Anchor mirror() {
        return new Anchor(Math.min(mirrored(row), mirrored(column)), Math.max(mirrored(row), mirrored(column)));
    }

    private boolean isBefore(Anchor other) {
        return row != other.row ? row < other.row : column < other.column;
    }
}
