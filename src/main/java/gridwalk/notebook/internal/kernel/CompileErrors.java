package gridwalk.notebook.internal.kernel;

import static io.github.spencerpark.jupyter.kernel.util.TextColor.BOLD_BLACK_FG;
import static io.github.spencerpark.jupyter.kernel.util.TextColor.RED_BG;

import gridwalk.cell.hints.Hints;
import io.github.spencerpark.jupyter.kernel.util.StringStyler;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.SnippetEvent;
import jdk.jshell.UnresolvedReferenceException;

/** The kernel asks this to style the code that did not compile. It puts a plain sentence under that code. */
public final class CompileErrors extends StringStyler {
    /** The text keeps the page's own colour, because red on the error's red cannot be read in the dark theme. */
    private static final String BOLD = "\u001B[1m";

    private final Hints hints;

    public CompileErrors(Hints hints) {
        super(BOLD, "", BOLD_BLACK_FG.toString() + RED_BG, line -> "|   ");
        this.hints = hints;
    }

    /** JShell accepts a method that calls another wrongly, and the kernel's error is blank when that method is used. */
    public void printUnreported(JShell shell, SnippetEvent event) {
        if (event.exception() instanceof UnresolvedReferenceException use
                && shell.unresolvedDependencies(use.getSnippet()).findAny().isEmpty()) {
            String source = use.getSnippet().source();
            for (Diag fault :
                    shell.diagnostics(use.getSnippet()).filter(Diag::isError).toList()) {
                highlightSubstringLines(source, (int) fault.getStartPosition(), (int) fault.getEndPosition())
                        .forEach(System.out::println);
                System.out.println(fault.getMessage(Locale.getDefault()));
            }
        }
    }

    @Override
    public List<String> highlightSubstringLines(String source, int start, int end) {
        List<String> lines = new ArrayList<>(super.highlightSubstringLines(source, start, end));
        hints.forFault(source, start, end).map(this::primary).ifPresent(lines::add);
        return lines;
    }

    @Override
    public List<String> primaryLines(String source) {
        List<String> lines = new ArrayList<>(super.primaryLines(source));
        hints.forWhole(source).stream().map(this::primary).forEach(lines::add);
        return lines;
    }
}
