package gridwalk;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonPrimitive;
import gridwalk.classroom.ipynb.Json;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A lesson's notebook, and the exercises in it. */
public record Lesson(String name, Notebook notebook) {
    public static final Path SHIPPED = Path.of("notebooks").toAbsolutePath();

    private static final Pattern SOLUTION = Pattern.compile("(?s)<summary>Solution</summary>.*?```java\n(.*?)```");

    /**
     * An exercise.
     *
     * @param solution the code that is folded under its cell
     * @param check the last line of its cell
     */
    public record Task(String solution, String check) {
        /** Returns its cell with the solution in place of the stub. */
        public String solved() {
            return solution + check;
        }
    }

    /** Returns the shipped lessons, in order. */
    public static List<Lesson> all() throws IOException {
        return allIn(SHIPPED);
    }

    public static List<Lesson> allIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches("\\d\\d-.*\\.ipynb"))
                    .sorted()
                    .map(file -> new Lesson(file.getFileName().toString(), Notebooks.read(file)))
                    .toList();
        }
    }

    public static Lesson named(String name) {
        return new Lesson(name, Notebooks.read(SHIPPED.resolve(name)));
    }

    public static boolean isExercise(NotebookCell cell) {
        return hasTag(cell, "exercise");
    }

    private static boolean hasTag(NotebookCell cell, String tag) {
        return Json.items(Json.at(cell.json(), "metadata", "tags")).anyMatch(new JsonPrimitive(tag)::equals);
    }

    public List<NotebookCell> codeCells() {
        return notebook.cells().stream().filter(NotebookCell::isCode).toList();
    }

    /** Returns whether it is an exercise, or a method with a bug to find. */
    private static boolean hasSolution(NotebookCell cell) {
        return isExercise(cell) || hasTag(cell, "bug");
    }

    public List<Task> tasks() {
        return codeCells().stream()
                .filter(Lesson::hasSolution)
                .map(this::taskOf)
                .toList();
    }

    public Task taskOf(NotebookCell stub) {
        NotebookCell hints = notebook.cells().get(stub.number());
        Matcher solution = SOLUTION.matcher(hints.source());
        assertTrue(hasTag(hints, "solution") && solution.find(), "no solution follows:\n" + stub.source());
        String source = stub.source().strip();
        return new Task(solution.group(1), source.substring(source.lastIndexOf('\n') + 1));
    }

    /** Returns the source of each code cell, with every exercise solved. */
    public List<String> solvedCells() {
        return codeCells().stream()
                .map(cell -> hasSolution(cell) ? taskOf(cell).solved() : cell.source())
                .toList();
    }

    /** Returns a cell with a smaller input in place of any that takes many seconds to compute. */
    public static String lightened(String cell) {
        return cell.replace("Census.countByCentre(5)", "Census.countByCentre(3)")
                .replace("withVisits(k).withLimit(300_000_000)", "withVisits(k).withLimit(300_000)")
                .replace("64_000_000", "64_000")
                .replace("withVisits(3).walk()", "withVisits(2).walk()");
    }

    @Override
    public String toString() {
        return name;
    }
}
