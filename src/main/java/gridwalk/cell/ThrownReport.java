package gridwalk.cell;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import gridwalk.cell.ClassLines.ScriptLine;
import gridwalk.cell.hints.RunTimeHints;
import gridwalk.cell.text.Script;
import gridwalk.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Says what a cell's code threw, and quotes the lines that led to it. It needs no compiler. */
public record ThrownReport(ClassLines lines, Script cell) {
    private static final int MAX_PLACES = 5;
    private static final int MAX_MESSAGE = 2000;

    /** Returns the lines to show. */
    public List<String> of(Throwable failure) {
        List<Throwable> chain = Throwables.getCausalChain(failure);
        List<String> report = new ArrayList<>();
        for (Throwable each : chain) {
            String message = lines.plain(Words.shortened(describe(each), MAX_MESSAGE));
            report.add(report.isEmpty() ? message : "Caused by " + message);
        }
        report.addAll(places(Lists.reverse(chain)));
        RunTimeHints.forThrown(chain.get(chain.size() - 1)).ifPresent(report::add);
        return report;
    }

    /** The exception's class may be a student's. */
    private static String describe(Throwable failure) {
        try {
            return failure.toString();
        } catch (RuntimeException | StackOverflowError e) {
            return failure.getClass().getName();
        }
    }

    /** The innermost come first. The outermost is always kept, since it is the running cell's own line. */
    private List<String> places(List<Throwable> failures) {
        List<String> all = failures.stream()
                .flatMap(failure -> Stream.of(failure.getStackTrace()))
                .flatMap(frame ->
                        lines.findFrame(frame.getClassName(), frame.getMethodName(), frame.getLineNumber()).stream()
                                .map(line -> place(frame, line)))
                .distinct()
                .toList();
        return all.size() <= MAX_PLACES
                ? all
                : Stream.concat(all.stream().limit(MAX_PLACES - 1), Stream.of(all.get(all.size() - 1)))
                        .toList();
    }

    private String place(StackTraceElement frame, ScriptLine line) {
        String method = PlainNames.method(frame.getClassName(), frame.getMethodName());
        return "    at " + line.script().place(line.number(), cell) + (method.isEmpty() ? "" : ", in " + method) + ":  "
                + line.script().line(line.number()).strip();
    }
}
