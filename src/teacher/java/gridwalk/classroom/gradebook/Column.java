package gridwalk.classroom.gradebook;

import java.util.OptionalDouble;

/**
 * A column of a sheet that takes points.
 *
 * @param title the header without what the platform adds to it
 * @param id the platform's number for the column, or empty
 * @param maximum empty if the sheet does not say
 */
public record Column(int index, String header, String title, String id, OptionalDouble maximum) {
    /** Returns whether a teacher who types {@code name} can mean this column. */
    public boolean isCalled(String name) {
        return header.equals(name) || (!name.isBlank() && (id.equals(name) || Names.areSame(title, name)));
    }
}
