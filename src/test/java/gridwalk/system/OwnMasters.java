package gridwalk.system;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gridwalk.Homework;
import gridwalk.Notebooks;
import gridwalk.classroom.ipynb.Notebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Small masters that a teacher might write, marked in plain words. Their cells' ids are "cell-0", "cell-1" and so on. */
public final class OwnMasters {
    public static final Path TEMPLATE = Homework.MASTERS.resolve("template/master.ipynb");

    /** The id of the template's method, myTriangle. */
    public static final String TRIANGLE = "cell-3";

    private OwnMasters() {}

    /** Writes the template, with these code cells added. */
    public static void writeTemplate(Path file, String... added) throws IOException {
        Homework master = Homework.read(TEMPLATE);
        List.of(added).forEach(master::adding);
        master.notebook().cells().forEach(cell -> cell.json().getAsJsonObject().remove("id"));
        Notebooks.write(master.notebook(), file);
    }

    /** Writes the master that the first release's guide has a teacher add, with nbgrader's metadata. */
    public static void writeFirstGuidesExample(Path scratch, Path file) throws IOException, InterruptedException {
        Path guide = Release.FIRST.unpack(scratch, "docs/homework.md").resolve("docs/homework.md");
        List<JsonObject> cells = Pattern.compile("(?s)```java\n(.*?)\n```\n```json\n(.*?)```")
                .matcher(Files.readString(guide))
                .results()
                .map(blocks -> {
                    JsonObject cell = Notebooks.codeCell(blocks.group(1));
                    cell.add("metadata", JsonParser.parseString(blocks.group(2)));
                    return cell;
                })
                .toList();
        Notebooks.write(Notebook.of(cells), file);
    }

    /** Writes a master with a trivial method for each part, worth a point. The answers' ids are "part-1" and so on. */
    public static void writeParts(Path file, int parts) throws IOException {
        List<JsonObject> cells = new ArrayList<>(List.of(Notebooks.codeCell(Notebooks.SET_UP)));
        for (int part = 1; part <= parts; part++) {
            JsonObject answer = Notebooks.codeCell(
                    "int myPart%d(int n) {\n// BEGIN SOLUTION\nreturn n;\n// END SOLUTION\n}".formatted(part));
            answer.addProperty("id", "part-" + part);
            cells.add(JsonParser.parseString("{cell_type: markdown, metadata: {}, source: '## Part " + part + "'}")
                    .getAsJsonObject());
            cells.add(answer);
            cells.add(Notebooks.codeCell("""
                    // Hidden check: 1 point
                    Exercise.of(List.of("n"), Stream.of(Arguments.of(1)), in -> 1).check(in -> myPart%d(in.number(0)))""".formatted(part)));
        }
        Notebooks.write(Notebook.of(cells), file);
    }

    /** Writes a master that asks for Sum.java, for 3 points. */
    public static void writeProgram(Path file) throws IOException {
        Notebooks.write(file, Notebooks.SET_UP, """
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
                Program.read("Sum.java").run("20", "7").output().strip().equals("27")""");
    }
}
