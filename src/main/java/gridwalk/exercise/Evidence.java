package gridwalk.exercise;

import gridwalk.exercise.Verdict.Status;
import gridwalk.exercise.internal.Cause;
import gridwalk.exercise.internal.Values;
import gridwalk.exercise.internal.comparison.Comparison;
import gridwalk.exercise.internal.comparison.ValuePicture;
import gridwalk.internal.Texts;
import gridwalk.internal.Words;
import gridwalk.runtime.Agent;
import gridwalk.view.Show;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Html;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the verdict on one input that a method failed.
 *
 * @param names the names of the method's parameters
 */
record Evidence(List<String> names, Arguments input) {
    private static final int MAX_PRINTED = 600;
    private static final int MAX_ARGUMENT = 200;

    Verdict wrong(Judge.Fault fault, Optional<String> advice, Attempt<?> attempt, Optional<Drawing> run) {
        List<Drawing> parts = new ArrayList<>();
        advice.map(Drawing::of).ifPresent(parts::add);
        Spotlight spotlight = new Spotlight(names, input, fault.clue());
        Stream<Drawing> inputs =
                indexes().filter(this::isDrawn).mapToObj(index -> titled("Input: ", index, spotlight.draw(index)));
        // The answers are one group, so that a narrow page moves them below the input together.
        parts.add(Drawing.beside(Stream.concat(inputs, Stream.of(Drawing.beside(fault.pictures())))
                .toList()));
        parts.addAll(drawPrinted(attempt.printed()));
        run.ifPresent(parts::add);
        return new Verdict(Status.WRONG, opening() + fault.problem(), parts.toArray(Drawing[]::new))
                .because(Cause.of(attempt.failure()), advice.orElse(""));
    }

    Verdict undecided(String reason, @Nullable Object answer) {
        Stream<Drawing> inputs = indexes()
                .filter(this::isDrawn)
                .mapToObj(index -> titled("Input: ", index, ValuePicture.draw(input.get(index, Object.class))));
        Drawing yours = Drawing.stack(Drawing.of("Yours"), ValuePicture.draw(answer));
        return Verdict.undecided(
                        opening() + "gave an answer that may be right. If this is homework, your teacher will read it.",
                        Drawing.of(reason),
                        Drawing.beside(Stream.concat(inputs, Stream.of(yours)).toList()))
                .because(Cause.UNDECIDED, reason);
    }

    /** Names the method that is still a stub, if it is not the one that was called first. */
    static Verdict notAttempted(Attempt<?> attempt, String instruction) {
        List<String> methods = Stream.ofNullable(attempt.failure())
                .flatMap(stub -> Stream.of(stub.getStackTrace()))
                .filter(frame -> Agent.isFromACell(frame.getClassName())
                        && !frame.getMethodName().contains("$"))
                .map(StackTraceElement::getMethodName)
                .distinct()
                .toList();
        String where =
                methods.size() < 2 ? "" : methods.get(1) + " calls " + methods.get(0) + ", which is not written yet. ";
        return new Verdict(
                        Status.NOT_ATTEMPTED,
                        where + instruction,
                        drawPrinted(attempt.printed()).toArray(Drawing[]::new))
                .because(Cause.NOT_ATTEMPTED, "");
    }

    private static List<Drawing> drawPrinted(String printed) {
        String start = Words.shortened(printed, MAX_PRINTED);
        return printed.isBlank()
                ? List.of()
                : List.of(Drawing.of("It printed:"), Drawing.markup(Html.preformatted(start), start));
    }

    Verdict changedInto(Arguments changed, Optional<Drawing> run) {
        boolean hasBoard = indexes().anyMatch(index -> input.get(index, Object.class) instanceof int[][]);
        return new Verdict(
                        Status.WRONG,
                        opening() + "changed its input in place. The caller still needs that array: work on a copy."
                                + (hasBoard
                                        ? " The clone() of an int[][] shares its rows, so start from a new one."
                                        : ""),
                        Drawing.beside(indexes()
                                .filter(this::isDrawn)
                                .boxed()
                                .flatMap(index -> drawChange(index, changed))
                                .toList()),
                        run.orElseGet(Drawing::stack))
                .because(Cause.NONE, "Your method changed its input in place.");
    }

    private Stream<Drawing> drawChange(int index, Arguments changed) {
        Object before = input.get(index, Object.class);
        Object after = changed.get(index, Object.class);
        if (Values.areSame(before, after)) {
            return Stream.of(titled("Input: ", index, ValuePicture.draw(before)));
        }
        Comparison change = Comparison.of(after, before);
        return Stream.of(titled("Before: ", index, change.expected()), titled("After: ", index, change.yours()));
    }

    private String opening() {
        List<String> parts = new ArrayList<>();
        indexes()
                .filter(index -> !isDrawn(index))
                .forEach(index ->
                        parts.add(names.get(index) + " = " + Texts.of(input.get(index, Object.class), MAX_ARGUMENT)));
        indexes().filter(this::isDrawn).forEach(index -> parts.add(names.get(index)));
        return "For " + Words.list(parts) + (indexes().anyMatch(this::isDrawn) ? " as below" : "") + ", your method ";
    }

    private Drawing titled(String prefix, int index, Drawing picture) {
        return Drawing.stack(Drawing.of(prefix + names.get(index)), picture);
    }

    private boolean isDrawn(int index) {
        Object value = input.get(index, Object.class);
        return Show.canDraw(value) || ValuePicture.needsArrows(value);
    }

    private IntStream indexes() {
        return IntStream.range(0, names.size());
    }
}
