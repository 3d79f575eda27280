package gridwalk.exercise.internal.program;

import java.io.Serializable;
import java.util.Map;

/**
 * All that it takes to run a program, in this JVM or in another.
 *
 * @param className the class that its source file is named for
 * @param classes each class's bytes, by its full name
 * @param complaint why it does not compile, or ""
 */
@SuppressWarnings("serial") // Its map is serializable.
public record ProgramFiles(String className, Map<String, byte[]> classes, String complaint) implements Serializable {
    String fileName() {
        return SourceFiles.fileNameOf(className);
    }
}
