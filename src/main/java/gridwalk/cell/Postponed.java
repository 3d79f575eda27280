package gridwalk.cell;

import gridwalk.cell.text.Fragment;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;

/**
 * Methods and types that JShell refused, but that a later declaration may mend. Each uses a class that was missing, or
 * a name that stood for something else: one of Gridwalk's, or the old version of one that its cell goes on to declare.
 */
final class Postponed {
    private final List<Entry> entries = new ArrayList<>();

    /** A refused fragment, the names that it waits for, and what to say if they do not help. */
    record Entry(Fragment fragment, Collection<String> awaited, CellFailure failure) {}

    void add(Entry entry) {
        entries.add(entry);
    }

    /** Removes and returns those that wait for one of these names. */
    List<Fragment> takeWaitingFor(List<String> names) {
        Predicate<Entry> waits = entry -> names.stream().anyMatch(entry.awaited()::contains);
        List<Fragment> taken =
                entries.stream().filter(waits).map(Entry::fragment).toList();
        entries.removeIf(waits);
        return taken;
    }

    void removeIf(Predicate<Fragment> isObsolete) {
        entries.removeIf(entry -> isObsolete.test(entry.fragment()));
    }

    /** Throws the failure of the first whose fragment is accepted. */
    void failIfAny(Predicate<Fragment> counts) {
        for (Entry entry : entries) {
            if (counts.test(entry.fragment())) {
                throw entry.failure();
            }
        }
    }
}
