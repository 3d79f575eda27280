package gridwalk.view.internal.player;

import gridwalk.grid.Cell;
import gridwalk.view.internal.paint.Highlight;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects what is drawn over one frame. */
public final class Overlay {
    record Arrow(Cell from, Cell to) {}

    final Map<Cell, Highlight> highlights = new LinkedHashMap<>();
    final List<Arrow> arrows = new ArrayList<>();
    final List<List<Cell>> paths = new ArrayList<>();
    public final MoveQuestion question = new MoveQuestion();
    String event = "";

    /** Highlights a cell, replacing any earlier highlight on it. */
    public void highlight(Cell cell, Highlight highlight) {
        highlights.remove(cell);
        highlights.put(cell, highlight);
    }

    /** Adds an arrow, unless it has no length. */
    public void arrow(Cell from, Cell to) {
        if (!from.equals(to)) {
            arrows.add(new Arrow(from, to));
        }
    }

    /** Adds a path, which is not joined to any before it. */
    public void path(List<Cell> cells) {
        paths.add(cells);
    }

    /** Names the frame's event, in place of any earlier name. */
    public void event(String name) {
        event = name;
    }

    /** Returns the cells to keep in view, the most important last: the highlighted ones, or else the path's end. */
    public Collection<Cell> markedCells() {
        List<Cell> path = paths.isEmpty() ? List.of() : paths.get(paths.size() - 1);
        return highlights.isEmpty() && !path.isEmpty() ? List.of(path.get(path.size() - 1)) : highlights.keySet();
    }
}
