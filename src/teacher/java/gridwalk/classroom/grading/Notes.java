package gridwalk.classroom.grading;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Remarks on a submission: each cause once, with the places where it was met. */
final class Notes {
    private final Map<String, Set<String>> places = new LinkedHashMap<>();

    void add(String cause, String place) {
        places.computeIfAbsent(cause, unused -> new LinkedHashSet<>()).add(place);
    }

    List<String> toList() {
        return places.entrySet().stream()
                .map(entry -> entry.getKey() + " (" + String.join(", ", entry.getValue()) + ")")
                .toList();
    }
}
