package gridwalk.classroom.master;

import com.google.common.collect.ImmutableMap;
import gridwalk.classroom.ipynb.Notebook;
import java.util.Map;
import java.util.Optional;

/** The files that are written for an assignment. */
public final class HandoutFiles {
    private HandoutFiles() {}

    /** Returns the text of each, by its path in the output folder. */
    public static Map<String, String> of(Assignment assignment) {
        Optional<ProgramTask> program = ProgramTask.in(assignment.master());
        Notebook handout =
                program.map(task -> task.forChecking(assignment.release())).orElse(assignment.release());
        ImmutableMap.Builder<String, String> files = ImmutableMap.<String, String>builder()
                .put("student/" + assignment.fileName(), handout.toJson())
                .put("solution/" + assignment.fileName(), assignment.master().toJson());
        program.ifPresent(task -> files.put("student/" + task.model().file(), task.starter())
                .put("solution/" + task.model().file(), task.solution()));
        return files.buildOrThrow();
    }
}
