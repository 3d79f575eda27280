package gridwalk.cell;

import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Fragment.Kind;
import gridwalk.cell.text.Script;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The notebook as far as the kernel has seen it: each cell as it was last run. JShell keeps a declaration until another
 * replaces it, so without this a check could judge code that is no longer on the page.
 */
final class KnownCells {
    private final Map<Object, Entry> cells = new HashMap<>();

    /** The fragments that are {@code toCome} have not been compiled: the run has not reached them, or failed. */
    private record Entry(Script script, List<Fragment> fragments, List<Fragment> toCome) {}

    void put(Script script, List<Fragment> fragments) {
        if (script.cellId() != null) {
            cells.put(script.cellId(), new Entry(script, fragments, new ArrayList<>(fragments)));
        }
    }

    void markCompiled(Fragment fragment) {
        cellOf(fragment.script()).ifPresent(cell -> cell.toCome().removeIf(fragment::isAt));
    }

    /** Returns whether the cell of an earlier fragment would declare this name again, if it ran to its end. */
    boolean isStillToCome(String name, Fragment earlier) {
        return cellOf(earlier.script()).stream()
                .flatMap(cell -> cell.toCome().stream())
                .anyMatch(now -> now.kind() == Kind.MALFORMED
                        ? now.mentions(name)
                        : now.names().contains(name));
    }

    void remove(Collection<?> cellIds) {
        cellIds.forEach(cells::remove);
    }

    /** Returns whether this run's cell has been neither run again nor deleted. */
    boolean isLatest(Script script) {
        return script.cellId() == null
                || cellNowOf(script).filter(script::equals).isPresent();
    }

    /** Returns the latest run of the same cell. */
    Optional<Script> cellNowOf(Script script) {
        return cellOf(script).map(Entry::script);
    }

    private Optional<Entry> cellOf(Script script) {
        return Optional.ofNullable(cells.get(script.cellId()));
    }

    /** Returns whether a fragment is still written in its cell, or in any other. Layout and comments do not count. */
    boolean has(Fragment earlier) {
        return isLatest(earlier.script())
                || cells.values().stream()
                        .flatMap(cell -> cell.fragments().stream())
                        .anyMatch(now -> now.kind() == Kind.MALFORMED
                                ? Collections.indexOfSubList(now.words(), earlier.words()) >= 0
                                : now.words().equals(earlier.words()));
    }
}
