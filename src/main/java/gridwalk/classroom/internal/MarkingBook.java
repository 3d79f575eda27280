package gridwalk.classroom.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The pages on which a teacher marks written answers. */
final class MarkingBook {
    /**
     * One submission's written answers.
     *
     * @param key names the submission, the same in every run
     */
    record Script(String key, String student, List<WrittenAnswer> answers) {}

    private MarkingBook() {}

    /** Brings the pages up to date, and returns the marks given so far, by script and then by question. */
    static Map<String, Map<String, HandMark>> update(
            Path out, OutputFolder folder, Assignment assignment, List<Script> scripts, Consumer<String> report)
            throws IOException, Refusal {
        return Map.of();
    }
}
