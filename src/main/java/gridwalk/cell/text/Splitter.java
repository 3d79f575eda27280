package gridwalk.cell.text;

import gridwalk.cell.text.Fragment.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.JShell;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.Completeness;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;

/** Cuts a script into fragments. JShell says where each ends, and javac's parser says what it is. */
public final class Splitter {
    private static final Pattern PACKAGE = Pattern.compile("package\\s[\\s.\\p{javaJavaIdentifierPart}]+;");
    private static final Pattern COMMENT_AT_LINE_END = Pattern.compile("(?m)[ \\t]*(//.*|/\\*.*\\*/[ \\t]*$)");

    private final Script script;
    private final SourceCodeAnalysis analysis;
    private final String java;
    private final List<Fragment> fragments = new ArrayList<>();

    /** The position after the last fragment, and after any comment at the end of its line. */
    private int done;

    /** Building a JShell takes a while, so this one is built only for those who have none. */
    private static final class Spare {
        static final SourceCodeAnalysis ANALYSIS =
                JShell.builder().executionEngine("local").build().sourceCodeAnalysis();
    }

    private Splitter(Script script, SourceCodeAnalysis analysis) {
        this.script = script;
        this.analysis = analysis;
        java = LineMagics.toJava(script.code());
    }

    static synchronized List<Fragment> split(Script script) {
        return split(script, Spare.ANALYSIS);
    }

    /** Returns a script's fragments, in order. A cell magic is one fragment. */
    public static List<Fragment> split(Script script, SourceCodeAnalysis analysis) {
        String text = script.text();
        if (text.stripLeading().startsWith("%%") && !script.isTraced()) {
            return List.of(new Fragment(script, 1, 0, text.stripLeading(), text, List.of(), Syntax.of(Kind.MAGIC)));
        }
        Splitter splitter = new Splitter(script, analysis);
        for (Optional<Token> next = splitter.next(); next.isPresent(); next = splitter.next()) {
            splitter.take(next.get());
        }
        return splitter.fragments;
    }

    private Optional<Token> next() {
        return Token.first(java, done);
    }

    private void take(Token first) {
        int start = first.start();
        Matcher packageLine = PACKAGE.matcher(java).region(start, java.length());
        if (first.is(";")) {
            done = first.end();
        } else if (packageLine.lookingAt()) {
            add(start, packageLine.end(), "", Syntax.of(Kind.PACKAGE));
        } else if (java.startsWith(LineMagics.CALL, start)) {
            add(
                    start,
                    start
                            + java.substring(start)
                                    .lines()
                                    .findFirst()
                                    .orElseThrow()
                                    .length(),
                    "",
                    Syntax.of(Kind.MAGIC));
        } else {
            takeJava(first);
        }
    }

    private void takeJava(Token first) {
        String rest = java.substring(first.start());
        CompletionInfo found = analysis.analyzeCompletion(rest);
        boolean isWhole = found.completeness().isComplete() && found.completeness() != Completeness.UNKNOWN;
        List<Token> tokens = Token.allIn(
                isWhole ? rest.substring(0, rest.length() - found.remaining().length()) : rest);
        int end = first.start() + tokens.get(tokens.size() - 1).end();
        String code = Fragment.withoutModifiers(java.substring(first.start(), end));
        Syntax syntax = !isWhole || code.isEmpty() ? Syntax.of(Kind.MALFORMED) : Syntax.parse(code);
        add(first.start(), end, found.completeness() == Completeness.COMPLETE_WITH_SEMI ? ";" : "", syntax);
    }

    private void add(int start, int end, String missing, Syntax syntax) {
        Matcher comment = COMMENT_AT_LINE_END.matcher(java).region(end, java.length());
        int after = comment.lookingAt() ? comment.end() : end;
        int line = 1 + (int) java.chars().limit(start).filter(c -> c == '\n').count();
        int column = start - java.lastIndexOf('\n', start) - 1;
        String source = syntax.kind() == Kind.MAGIC ? script.line(line).strip() : java.substring(start, end) + missing;
        List<String> words = Token.allIn(source).stream().map(Token::text).toList();
        fragments.add(new Fragment(
                script,
                line,
                column,
                source,
                (java.substring(done, end) + missing + java.substring(end, after)).strip(),
                words,
                syntax));
        done = after;
    }
}
