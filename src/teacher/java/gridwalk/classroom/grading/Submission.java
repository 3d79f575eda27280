package gridwalk.classroom.grading;

import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.platform.Download;
import gridwalk.classroom.shared.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Something that a student handed in: a file, or a folder with nothing in it.
 *
 * @param id what the platform calls the student, or empty
 * @param file where it is while the inbox is open
 * @param name its path inside the folder or zip of submissions
 */
public record Submission(String student, String id, boolean isLate, Path file, String name) {

    public Notebook read() throws Refusal {
        if (!Files.isRegularFile(file)) {
            throw new Refusal("no file to read");
        }
        if (name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new Refusal("not a notebook, but a zip that is empty, damaged, locked, or over the limit of "
                    + Download.STUDENT_LIMIT);
        }
        return Notebook.read(file);
    }
}
