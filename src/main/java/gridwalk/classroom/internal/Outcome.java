package gridwalk.classroom.internal;

import gridwalk.classroom.internal.CodeCell.Role;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What came of running a cell.
 *
 * @param error what it threw, or why it was stopped; empty if it finished
 * @param text its value as plain text
 * @param html its value drawn
 */
record Outcome(CodeCell cell, double points, String error, String text, String html) {
    private record Symptom(String cause, Pattern sign) {
        Symptom(String cause, String sign) {
            this(cause, Pattern.compile(sign));
        }
    }

    private static final String UNDEFINED = "^(Compilation|IncompleteSource|UnresolvedReference)Exception";
    private static final String COMPILE_ERROR = "compile error";

    /** The signs are the words of the kernel, of kernel.py and of a verdict. */
    private static final List<Symptom> SYMPTOMS = List.of(
            new Symptom(COMPILE_ERROR, UNDEFINED),
            new Symptom("System.exit or a crash", "^Stopped: the kernel ended"),
            new Symptom("flood of output", "^Stopped: it printed|printed megabytes"),
            new Symptom("timed out, perhaps an endless loop", "^Stopped: it did not finish|did not come back"),
            new Symptom("skipped for lack of time", "^Skipped:"),
            new Symptom("out of memory", "OutOfMemoryError|ran out of memory"),
            new Symptom("stack overflow", "StackOverflowError|overflowed the stack"),
            new Symptom("not attempted", "^○|NotAttempted"),
            new Symptom("exception", "your method threw|^EvalException"));

    boolean isCheck() {
        return cell.role() == Role.CHECK;
    }

    boolean hasFullPoints() {
        return points == cell.points();
    }

    /** Returns in a few words what went wrong, unless that was nothing or a plain wrong answer. */
    Optional<String> cause() {
        String evidence = error.isEmpty() && (isCheck() || text.startsWith("✗")) ? text : error;
        if (cell.role() == Role.GIVEN || (isCheck() && evidence.contains("java.lang.AssertionError"))) {
            return Optional.empty();
        }
        return SYMPTOMS.stream()
                .filter(symptom -> symptom.sign().matcher(evidence).find())
                .map(Symptom::cause)
                .map(cause -> isCheck() && cause.equals(COMPILE_ERROR) ? "no method to check" : cause)
                .findFirst();
    }

    /** Returns the error as a student may see it. The compiler quotes code, and a check's code is secret. */
    String publicError() {
        if (isCheck() && Pattern.compile(UNDEFINED).matcher(error).find()) {
            return "The check could not call your method: it is missing, does not compile, or has another name or"
                    + " other types.";
        }
        return error.replaceAll("\\e\\[[\\d;]*m", "") // colours
                .replaceFirst("^\\w+Exception\\n(-+\\n)?", "") // the kernel's wrapper
                .strip();
    }
}
