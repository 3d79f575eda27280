package gridwalk.jupyter;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** An assignment's notebook, to be changed as a student or a teacher would change it. */
record Homework(JsonObject json) {
    static final Path MASTERS = Project.ORIGINAL.resolve("src/homework");

    static Homework read(Path file) throws IOException {
        return new Homework(JsonParser.parseString(Files.readString(file)).getAsJsonObject());
    }

    /** Returns a scratch copy of the project, with these masters alone. */
    static Project project(Path root, List<Path> masters) throws IOException {
        Project project = Project.copyTo(root);
        Path folder = Files.createDirectories(project.resolve("src/homework"));
        for (Path master : masters) {
            Files.copy(master, folder.resolve(master.getFileName()));
        }
        return project;
    }

    /** Writes the master that the release's guide has a teacher add. */
    static void writeGuidesExample(Path project, Path file) throws IOException {
        List<NotebookCell> cells = Pattern.compile("(?s)```java\n(.*?)\n```\n```json\n(.*?)```")
                .matcher(Files.readString(project.resolve("docs/homework.md")))
                .results()
                .map(blocks -> {
                    NotebookCell cell = NotebookCell.code(blocks.group(1));
                    cell.json().add("metadata", JsonParser.parseString(blocks.group(2)));
                    return cell;
                })
                .toList();
        new Notebook(cells).write(file);
    }

    /** Returns the ids of the cells that students write in. */
    List<String> answers() {
        return cells().asList().stream()
                .map(Homework::settings)
                .filter(settings ->
                        settings.has("solution") && settings.get("solution").getAsBoolean())
                .map(settings -> settings.get("grade_id").getAsString())
                .toList();
    }

    String source(String id) {
        return new NotebookCell(cell(id)).source();
    }

    Homework with(String id, String source) {
        cell(id).addProperty("source", source);
        return this;
    }

    /** Copies every answer from the solution. */
    Homework solvedFrom(Homework solution) {
        answers().forEach(part -> with(part, solution.source(part)));
        return this;
    }

    /** Puts a statement at the start of an answer's method. */
    Homework startingWith(String id, String statement) {
        return with(id, source(id).replace("// BEGIN SOLUTION", statement));
    }

    Homework adding(String source) {
        cells().add(NotebookCell.code(source).json());
        return this;
    }

    Homework addingFirst(String source) {
        cells().asList().add(0, NotebookCell.code(source).json());
        return this;
    }

    /** Names the assignment, as ./run homework does in a students' copy. */
    Homework stamped(String assignment) {
        json.getAsJsonObject("metadata").addProperty("gridwalk_assignment", assignment);
        return this;
    }

    Homework deleting(String id) {
        cells().remove(cell(id));
        return this;
    }

    Homework copying(String id) {
        cells().add(cell(id).deepCopy());
        return this;
    }

    Homework withKernel(String name) {
        json.getAsJsonObject("metadata").getAsJsonObject("kernelspec").addProperty("name", name);
        return this;
    }

    Homework withoutMetadata() {
        json.remove("metadata");
        cells().forEach(cell -> cell.getAsJsonObject().remove("metadata"));
        return this;
    }

    void write(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, json.toString());
    }

    private JsonArray cells() {
        return json.getAsJsonArray("cells");
    }

    private JsonObject cell(String id) {
        return cells().asList().stream()
                .filter(cell -> settings(cell).has("grade_id")
                        && settings(cell).get("grade_id").getAsString().equals(id))
                .findFirst()
                .orElseThrow()
                .getAsJsonObject();
    }

    private static JsonObject settings(JsonElement cell) {
        JsonObject metadata = cell.getAsJsonObject().getAsJsonObject("metadata");
        return metadata.has("nbgrader") ? metadata.getAsJsonObject("nbgrader") : new JsonObject();
    }
}
