package gridwalk.notebook;

import gridwalk.cell.Evaluator;
import gridwalk.cell.export.ClassDraft;
import gridwalk.exercise.internal.program.SourceFiles;
import gridwalk.internal.Notices;
import gridwalk.internal.Require;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** Takes a notebook's methods out of their cells, and into a file that plain {@code javac} compiles. */
public final class SourceFile {
    private SourceFile() {}

    /**
     * Writes a class with these methods, and with the methods, types, variables and imports that they need. Each keeps
     * its comments and becomes {@code static}. A variable starts from its declaration, whatever later cells did to it.
     * A file that is already there is never changed. A line below the cell says what was done.
     *
     * <pre>{@code
     * SourceFile.write("Next.java", "main")
     * }</pre>
     *
     * @param file a path from the notebook's folder, which also names the class
     * @param names methods of the notebook, or its types or variables
     * @throws IllegalArgumentException if the file is not named for a class or cannot be written, if there is no name
     *     or the notebook lacks one, or if the code needs Gridwalk or does not compile outside a notebook
     * @throws IllegalStateException outside a notebook
     */
    public static void write(String file, String... names) {
        String className = SourceFiles.classNameOf(file);
        Require.atLeast("the number of names", Require.present("names", names).length, 1);
        Stream.of(names).forEach(name -> Require.present("each name", name));
        Evaluator notebook = Evaluator.current()
                .orElseThrow(() -> new IllegalStateException(
                        "a source file is written from a notebook, after %load ../lib/setup.jsh"));
        ClassDraft draft = ClassDraft.of(className, List.of(names), notebook);
        try {
            if (save(Path.of(file), draft.source())) {
                Notices.post(file + " holds " + draft.contents());
            } else {
                Notices.post("Nothing was written, because " + file + " is already there with other text."
                        + " Rename or delete it, or choose another name.");
            }
        } catch (IOException e) {
            throw new IllegalArgumentException(file + " must be a file that can be written, but it is not: " + e, e);
        }
    }

    /** Returns whether the file now has this text. */
    private static boolean save(Path file, String text) throws IOException {
        if (Files.exists(file)) {
            return SourceFiles.read(file).equals(text);
        }
        Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
        return true;
    }
}
