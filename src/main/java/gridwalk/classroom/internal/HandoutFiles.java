package gridwalk.classroom.internal;

import java.util.Map;

/** The files that are written for an assignment. */
final class HandoutFiles {
    private HandoutFiles() {}

    /** Returns the text of each, by its path in the output folder. */
    static Map<String, String> of(Assignment assignment) {
        return Map.of(
                "student/" + assignment.fileName(), assignment.release().toJson(),
                "solution/" + assignment.fileName(), assignment.master().toJson());
    }
}
