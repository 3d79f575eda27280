package gridwalk.jupyter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Small masters that a teacher might write, marked in plain words. Their cells' ids are "cell-0", "cell-1" and so on. */
final class OwnMasters {
    static final Path TEMPLATE = Homework.MASTERS.resolve("template/master.ipynb");

    /** The id of the template's method, myTriangle. */
    static final String TRIANGLE = "cell-3";

    private OwnMasters() {}

    /** Writes the template, with these code cells added. */
    static void writeTemplate(Path file, String... added) throws IOException {
        List<NotebookCell> cells = new ArrayList<>(Notebook.read(TEMPLATE).cells());
        cells.addAll(Notebook.of(added).cells());
        Files.createDirectories(file.getParent());
        new Notebook(cells).write(file);
    }

    /** Writes a master that asks for Sum.java, for 3 points. */
    static void writeProgram(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Notebook.of(Notebook.SET_UP, """
                %%program Sum.java
                public class Sum {
                    public static void main(String[] args) {
                        // BEGIN SOLUTION
                        System.out.println(Integer.parseInt(args[0]) + Integer.parseInt(args[1]));
                        // END SOLUTION
                    }
                }""", """
                // Visible check: 1 point
                Program.read("Sum.java").run("2", "2").output().strip().equals("4")""", """
                // Hidden check: 2 points
                Program.read("Sum.java").run("20", "7").output().strip().equals("27")""").write(file);
    }
}
