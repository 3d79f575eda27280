package gridwalk.cell;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;

/** JShell keeps a declaration until another replaces it, so a check could judge code that is no longer on the page. */
public final class StaleDeclarations {
    private StaleDeclarations() {}

    /**
     * Drops what a cell declared on earlier runs and has since changed or lost. That happens before the cell runs,
     * because the new version may not compile, or may not be reached.
     */
    public static void drop(JShell shell, Origins origins, Script cell) {
        Object id = cell.cellId();
        List<Snippet> earlier = shell.snippets()
                .filter(snippet -> snippet instanceof DeclarationSnippet
                        && snippet.subKind() != Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND
                        && shell.status(snippet).isActive())
                .filter(snippet -> origins.placeOf(snippet)
                        .filter(place -> id != null && id.equals(place.script().cellId()))
                        .isPresent())
                .toList();
        if (!earlier.isEmpty()) {
            Set<List<String>> onThePage = snippetsIn(cell.java(), shell.sourceCodeAnalysis());
            earlier.stream()
                    .filter(snippet -> !onThePage.contains(words(snippet.source())))
                    .forEach(shell::drop);
        }
    }

    /** Cuts the code as the kernel will. */
    private static Set<List<String>> snippetsIn(String java, SourceCodeAnalysis analysis) {
        Set<List<String>> snippets = new HashSet<>();
        CompletionInfo next = analysis.analyzeCompletion(java);
        while (next.completeness().isComplete()) {
            snippets.add(words(next.source()));
            next = analysis.analyzeCompletion(next.remaining());
        }
        return snippets;
    }

    private static List<String> words(String source) {
        return Token.allIn(source).stream().map(Token::text).toList();
    }
}
