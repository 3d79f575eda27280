package gridwalk.exercise.internal.program;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cell that holds a whole source file, below a line such as {@code %%program Hello.java}. */
public record ProgramCell(String file, String source) {
    private static final Pattern HEADER = Pattern.compile("\\s*%%program\\b(.*)\\R?");

    /** Returns the file that a cell holds, if it is such a cell. */
    public static Optional<ProgramCell> in(String cell) {
        Matcher header = HEADER.matcher(cell);
        return header.lookingAt()
                ? Optional.of(new ProgramCell(header.group(1).strip(), cell.substring(header.end())))
                : Optional.empty();
    }

    /** Returns the name of the file's class, and refuses a file that no class could be in. */
    public String className() {
        return SourceFiles.classNameOf(file);
    }

    /** Returns this cell with another text for the file. */
    public ProgramCell with(String other) {
        return new ProgramCell(file, other);
    }

    /** Compiles the file. */
    public Compilation compile() {
        return Compilation.of(className(), source);
    }

    /** Returns the whole cell. */
    public String text() {
        return "%%program " + file + "\n" + source;
    }
}
