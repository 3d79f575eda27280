package gridwalk;

import com.google.gson.JsonArray;
import gridwalk.classroom.ipynb.Json;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An assignment's notebook, to be changed as a student would change it. A cell is known by nbgrader's id. */
public record Homework(Notebook notebook) {
    public static final Path MASTERS = Path.of("src/homework").toAbsolutePath();

    public static Homework read(Path file) {
        return new Homework(Notebooks.read(file));
    }

    /** Returns the ids of the cells that students write in. */
    public List<String> answers() {
        return notebook.cells().stream()
                .filter(NotebookCell::isAnswer)
                .map(NotebookCell::gradeId)
                .toList();
    }

    public String source(String id) {
        return cell(id).source();
    }

    public Homework with(String id, String source) {
        cell(id).json().getAsJsonObject().addProperty("source", source);
        return this;
    }

    /** Copies every answer from the solution. */
    public Homework solvedFrom(Homework solution) {
        answers().forEach(part -> with(part, solution.source(part)));
        return this;
    }

    /** Puts a statement at the start of an answer's method. */
    public Homework startingWith(String id, String statement) {
        return replacing(id, "// BEGIN SOLUTION", statement);
    }

    public Homework replacing(String id, String before, String after) {
        Fixtures.assertContains(before, source(id));
        return with(id, source(id).replace(before, after));
    }

    public Homework adding(String source) {
        cells().add(Notebooks.codeCell(source));
        return this;
    }

    public Homework addingFirst(String source) {
        cells().asList().add(0, Notebooks.codeCell(source));
        return this;
    }

    public Homework deleting(String id) {
        cells().remove(cell(id).json());
        return this;
    }

    public Homework copying(String id) {
        cells().add(cell(id).json().deepCopy());
        return this;
    }

    public Homework withKernel(String name) {
        Json.at(notebook.json(), "metadata", "kernelspec").getAsJsonObject().addProperty("name", name);
        return this;
    }

    public Homework withoutMetadata() {
        notebook.json().remove("metadata");
        cells().forEach(cell -> cell.getAsJsonObject().remove("metadata"));
        return this;
    }

    public void write(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, notebook.toJson());
    }

    private JsonArray cells() {
        return notebook.json().getAsJsonArray("cells");
    }

    private NotebookCell cell(String id) {
        return notebook.cells().stream()
                .filter(cell -> cell.gradeId().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
