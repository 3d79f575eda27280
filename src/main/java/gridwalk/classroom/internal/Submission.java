package gridwalk.classroom.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Something that a student handed in: a file, or a folder with nothing in it.
 *
 * @param id what the platform calls the student, or empty
 * @param name its path inside the folder of submissions
 */
record Submission(String student, String id, boolean isLate, Path file, String name) {
    /** What systems, Jupyter and Blackboard leave beside the work. */
    private static final Pattern CLUTTER =
            Pattern.compile("(?s)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|.*_attempt_[\\d-]+\\.txt");

    Submission(String student, Path file, String name) {
        this(student, "", false, file, name);
    }

    /** Finds the submissions in a folder of loose files, of students' folders, or of both. */
    static List<Submission> findAll(Path inbox) throws IOException {
        List<Submission> found = new ArrayList<>();
        try (Stream<Path> entries = Files.list(inbox)) {
            for (Path entry : entries.filter(path -> !isClutter(path.getFileName()))
                    .sorted()
                    .toList()) {
                String name = entry.getFileName().toString();
                boolean isFolder = Files.isDirectory(entry);
                String student = isFolder ? StudentNames.ofFolder(name) : StudentNames.ofFile(name);
                for (Path file : isFolder ? workIn(entry) : List.of(entry)) {
                    found.add(
                            new Submission(student, file, inbox.relativize(file).toString()));
                }
            }
        }
        return found;
    }

    /** Returns a folder's notebooks; failing those, its other files; failing those, the folder itself. */
    private static List<Path> workIn(Path folder) {
        try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = tree.filter(file -> Files.isRegularFile(file) && !isClutter(folder.relativize(file)))
                    .sorted()
                    .toList();
            List<Path> notebooks = files.stream()
                    .filter(file -> file.getFileName().toString().contains(".ipynb"))
                    .toList();
            return Stream.of(notebooks, files)
                    .filter(list -> !list.isEmpty())
                    .findFirst()
                    .orElse(List.of(folder));
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of(folder);
        }
    }

    private static boolean isClutter(Path path) {
        return StreamSupport.stream(path.spliterator(), false)
                .anyMatch(part -> CLUTTER.matcher(part.toString()).matches());
    }

    Notebook read() throws Refusal {
        if (!Files.isRegularFile(file)) {
            throw new Refusal("no file to read");
        }
        return Notebook.read(file);
    }
}
