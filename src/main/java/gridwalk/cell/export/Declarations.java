package gridwalk.cell.export;

import gridwalk.cell.Origins;
import gridwalk.cell.Place;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.ImportSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import org.jspecify.annotations.Nullable;

/** What the cells have declared and imported so far. */
public final class Declarations {
    private static final Pattern COMMENT_AT_LINE_END = Pattern.compile("\\A[ \\t]*(//.*|/\\*.*\\*/[ \\t]*(?=\\R|\\z))");

    private static final Pattern FURTHER_IMPORT = Pattern.compile("(?<=;)\\nimport ([\\w.*]+)(?=;)");

    private static @Nullable Declarations ofTheNotebook;

    private final JShell shell;
    private final Origins origins;

    private Declarations(JShell shell, Origins origins) {
        this.shell = shell;
        this.origins = origins;
    }

    /** Says which shell runs the notebook. */
    public static synchronized void install(JShell shell, Origins origins) {
        ofTheNotebook = new Declarations(shell, origins);
    }

    /** Returns those of the running notebook. */
    public static synchronized Declarations ofTheNotebook() {
        if (ofTheNotebook == null) {
            throw new IllegalStateException("a source file is written from a notebook, after %load ../lib/setup.jsh");
        }
        return ofTheNotebook;
    }

    /** Returns the members: variables, then types, then methods, each in the order in which they were declared. */
    List<Member> members() {
        return shell.snippets()
                .filter(snippet -> shell.status(snippet).isActive()
                        && snippet.subKind() != Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND)
                .flatMap(snippet -> snippet instanceof DeclarationSnippet declaration
                        ? origins.placeOf(snippet).map(place -> Member.of(declaration, textAt(place, snippet))).stream()
                        : Stream.empty())
                .sorted(Comparator.comparing(Member::kind))
                .toList();
    }

    /** JShell gives a comment at the end of a line to the snippet after it, and this gives it back. */
    private static String textAt(Place place, Snippet snippet) {
        String java = place.script().java();
        boolean startsLine = place.start() == 0 || java.charAt(place.start() - 1) == '\n';
        String own = startsLine
                ? snippet.source()
                : COMMENT_AT_LINE_END.matcher(snippet.source()).replaceFirst("");
        String comment = COMMENT_AT_LINE_END
                .matcher(java.substring(place.end()))
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
        return own.strip() + comment;
    }

    List<Import> imports() {
        return shell.imports().flatMap(Declarations::importsIn).toList();
    }

    /** The set-up line makes many imports in one snippet, of which JShell names only the first. */
    private static Stream<Import> importsIn(ImportSnippet snippet) {
        Stream<Import> further =
                FURTHER_IMPORT.matcher(snippet.source()).results().map(line -> new Import(line.group(1), false));
        return Stream.concat(Stream.of(new Import(snippet.fullname(), snippet.isStatic())), further);
    }
}
