package gridwalk.view.internal.player;

import gridwalk.grid.Cell;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/**
 * A frame's paths, end to end, as a persistent linked list: a last cell and the trail before it. Trails share the nodes
 * of a common prefix, so a search that backs up and goes on again costs only the cells that it adds.
 */
final class Trail {
    static final Trail EMPTY = new Trail();

    final Cell cell;

    /** Whether a line leads to the cell from the one before, which it does unless a new path starts here. */
    final boolean isJoined;

    final int length;
    private final Trail before;

    private Trail() {
        cell = new Cell(0, 0);
        isJoined = false;
        length = 0;
        before = this;
    }

    private Trail(Trail before, Cell cell, boolean isJoined) {
        this.before = before;
        this.cell = cell;
        this.isJoined = isJoined;
        length = before.length + 1;
    }

    /** Returns the trail of these paths, which shares as much of this one as it can. */
    Trail changedTo(List<List<Cell>> paths) {
        Iterator<Trail> old = after(EMPTY).iterator();
        Trail trail = EMPTY;
        for (List<Cell> path : paths) {
            for (int index = 0; index < path.size(); index++) {
                Trail same = old.hasNext() ? old.next() : EMPTY;
                boolean fits = same != EMPTY
                        && same.before == trail
                        && same.cell.equals(path.get(index))
                        && same.isJoined == (index > 0);
                trail = fits ? same : new Trail(trail, path.get(index), index > 0);
            }
        }
        return trail;
    }

    /** Returns the longest prefix whose nodes the two share. */
    Trail sharedWith(Trail other) {
        Trail mine = this;
        Trail theirs = other;
        while (mine != theirs) {
            if (mine.length > theirs.length) {
                mine = mine.before;
            } else {
                theirs = theirs.before;
            }
        }
        return mine;
    }

    /** Returns the steps that follow one of its prefixes, in order. */
    Deque<Trail> after(Trail beginning) {
        Deque<Trail> steps = new ArrayDeque<>(length - beginning.length);
        for (Trail step = this; step != beginning; step = step.before) {
            steps.addFirst(step);
        }
        return steps;
    }
}
