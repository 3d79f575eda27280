package gridwalk;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gridwalk.cell.text.Vocabulary;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Short ways to make, read and write the notebooks that tests need. */
public final class Notebooks {
    public static final String SET_UP = "%load ../lib/setup.jsh";

    private Notebooks() {}

    public static JsonObject codeCell(String source) {
        JsonObject cell = JsonParser.parseString("""
                {"cell_type": "code", "metadata": {}, "execution_count": null, "outputs": []}""").getAsJsonObject();
        cell.addProperty("source", source);
        return cell;
    }

    /** Returns a notebook of code cells. */
    public static Notebook of(String... sources) {
        return of(List.of(sources));
    }

    public static Notebook of(List<String> sources) {
        return Notebook.of(sources.stream().map(Notebooks::codeCell).toList());
    }

    public static Notebook read(Path file) {
        try {
            return Notebook.read(file);
        } catch (Refusal refusal) {
            throw new AssertionError(file + ": " + refusal.reason(), refusal);
        }
    }

    /** Saves a notebook as an editor does, with an id for each cell that lacks one: "cell-0", "cell-1" and so on. */
    public static void write(Notebook notebook, Path file) throws IOException {
        for (NotebookCell cell : notebook.cells()) {
            if (cell.editorsId().isEmpty()) {
                cell.json().getAsJsonObject().addProperty("id", "cell-" + (cell.number() - 1));
            }
        }
        Files.createDirectories(file.getParent());
        Files.writeString(file, notebook.toJson());
    }

    public static void write(Path file, String... sources) throws IOException {
        write(of(sources), file);
    }

    /** Returns the import lines that the set-up line stands for. */
    public static List<String> setUpImports() {
        return Vocabulary.GRIDWALK.stream().map(each -> each.line().strip()).toList();
    }
}
