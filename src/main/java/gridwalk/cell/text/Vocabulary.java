package gridwalk.cell.text;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that a cell can use without an import of its own. */
public final class Vocabulary {
    /** What every cell has, as on the stock kernel. */
    public static final List<Import> STANDARD = Import.allOf(
            "java.io.*",
            "java.math.*",
            "java.net.*",
            "java.util.*",
            "java.util.concurrent.*",
            "java.util.prefs.*",
            "java.util.regex.*");

    /** What the set-up line adds. Each name gives way to a student's own. */
    public static final List<Import> GRIDWALK = Stream.concat(
                    Import.allOf(
                            "gridwalk.exercise.*",
                            "gridwalk.grid.*",
                            "gridwalk.job.*",
                            "gridwalk.knight.*",
                            "gridwalk.magic.*",
                            "gridwalk.notebook.*",
                            "gridwalk.numbers.*",
                            "gridwalk.torus.*",
                            "gridwalk.trace.*",
                            "gridwalk.view.*",
                            "java.util.stream.*",
                            "java.nio.file.Path",
                            "org.knowm.xchart.XYChart",
                            "tech.tablesaw.api.Table",
                            "org.junit.jupiter.api.Test",
                            "org.junit.jupiter.api.BeforeEach")
                            .stream(),
                    Stream.of(new Import("org.junit.jupiter.api.Assertions.*", true)))
            .toList();

    /** The set-up line, with whatever path. The jar is loaded by the time that this is matched. */
    public static final Pattern SET_UP_LINE = Pattern.compile("(?m)^[ \\t]*%load\\s.*lib[/\\\\]+setup(\\.jsh)?\\b.*");

    private Vocabulary() {}
}
