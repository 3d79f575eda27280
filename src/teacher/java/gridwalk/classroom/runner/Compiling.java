package gridwalk.classroom.runner;

import gridwalk.cell.AheadOfTime;
import gridwalk.cell.CellFailure;
import gridwalk.cell.Host;
import gridwalk.cell.text.Import;
import gridwalk.cell.text.Script;
import gridwalk.cell.text.Vocabulary;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.exercise.internal.program.ProgramCell;
import gridwalk.exercise.internal.program.ProgramFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles cells ahead of time, and carries out the magics that mean something in grading. */
final class Compiling implements Host, AutoCloseable {
    final AheadOfTime cells;
    final Map<String, ProgramFiles> programs = new HashMap<>();

    private final Path lib;
    private boolean isTeachers;
    private boolean isSetUp;

    Compiling(Path lib, ClassLoader libraries) {
        this.lib = lib;
        cells = new AheadOfTime(this, libraries, List.of(new Import(Displays.class.getName() + ".*", true)));
    }

    /** Only a student's own lines may be quoted to them. */
    static Script scriptOf(CodeCell cell) {
        return new Script(cell.source(), cell.label(), null, cell.isStudents());
    }

    AheadOfTime.Compiled compile(CodeCell cell) {
        isTeachers = !cell.isStudents();
        return cells.compile(scriptOf(cell));
    }

    boolean isSetUp() {
        return isSetUp;
    }

    /** Any other magic does nothing, so it costs no marks. The jars that given cells add are loaded already. */
    @Override
    public @Nullable Object magic(String text) throws IOException {
        Optional<ProgramCell> program = ProgramCell.in(text);
        if (program.isPresent()) {
            programs.put(program.get().file(), program.get().compile().files());
        } else if (Vocabulary.SET_UP_LINE.matcher(text).matches()) {
            isSetUp = true;
            cells.importGridwalk();
        } else if (isTeachers && text.startsWith("%load ")) {
            String name = text.substring("%load ".length()).strip().replace("\"", "");
            Path file = lib.resolveSibling("notebooks").resolve(name).normalize();
            if (!file.startsWith(lib) || !Files.isRegularFile(file)) {
                throw new CellFailure("A master can load only a file in ../lib, but " + name + " is not one.");
            }
            cells.load(name, Files.readString(file));
        }
        return null;
    }

    @Override
    public void show(Object value) {}

    @Override
    public void note(String sentences) {}

    @Override
    public void close() {
        cells.close();
    }
}
