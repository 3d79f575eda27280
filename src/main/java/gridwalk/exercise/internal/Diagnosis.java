package gridwalk.exercise.internal;

import com.google.common.collect.MapMaker;
import java.util.Map;

/**
 * The reasons for a verdict, as data for the grader. They are kept in a weak map beside the verdict, so that they stay
 * out of its public API.
 *
 * @param advice what the verdict says of a known mistake; empty if it knows none
 */
public record Diagnosis(Cause cause, String advice) {
    private static final Map<Object, Diagnosis> BY_VERDICT =
            new MapMaker().weakKeys().makeMap();

    /** Returns the reasons for a verdict. */
    public static Diagnosis of(Object verdict) {
        return BY_VERDICT.getOrDefault(verdict, new Diagnosis(Cause.NONE, ""));
    }

    /** Makes these the reasons for a verdict. */
    public void attachTo(Object verdict) {
        BY_VERDICT.put(verdict, this);
    }
}
