package gridwalk.exercise;

import gridwalk.exercise.internal.Values;
import gridwalk.exercise.internal.comparison.Comparison;
import gridwalk.exercise.internal.comparison.ValuePicture;
import gridwalk.internal.Require;
import gridwalk.trace.internal.record.Recording;
import gridwalk.trace.internal.replay.Finding;
import gridwalk.view.internal.paint.Drawing;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides whether an answer is right: by comparing it with a solution's, or by a rule. */
interface Judge<T> {
    /**
     * What is wrong with an answer.
     *
     * @param problem finishes the sentence "your method …"
     * @param pictures the answer, and whatever it is compared with
     * @param finder finds the step that matters in the run that gave it
     * @param clue tells which part of the input to show
     */
    record Fault(String problem, List<Drawing> pictures, Function<Recording<?>, Finding> finder, Optional<Clue> clue) {
        Fault(String problem, List<Drawing> pictures) {
            this(problem, pictures, Finding::ofReturn, Optional.empty());
        }
    }

    /** Returns quickly whether this answer is right. It may throw or loop, so call it within a {@link Series}. */
    boolean accepts(Arguments input, @Nullable T answer);

    /** Returns what is wrong with this answer, or nothing if it is right. */
    Optional<Fault> faultOf(Arguments input, @Nullable T answer);

    /** Returns what can be shown of the right answer, for a method that gave none. */
    List<Drawing> drawExpected(Arguments input);

    /** Returns this judge with names for the rows of an answer. */
    Judge<T> withRowNames(List<String> names);

    record BySolution<T>(Function<Arguments, T> solution, List<String> rowNames) implements Judge<T> {
        BySolution(Function<Arguments, T> solution) {
            this(solution, List.of());
        }

        @Override
        public Judge<T> withRowNames(List<String> names) {
            return new BySolution<>(solution, names);
        }

        @Override
        public boolean accepts(Arguments input, @Nullable T answer) {
            return Values.areSame(answer, solution.apply(input.copy()));
        }

        @Override
        public Optional<Fault> faultOf(Arguments input, @Nullable T answer) {
            T expected = solution.apply(input.copy());
            if (Values.areSame(answer, expected)) {
                return Optional.empty();
            }
            Comparison comparison = Comparison.of(answer, expected, rowNames);
            return Optional.of(new Fault(
                    ("gave a wrong answer. " + comparison.difference()).strip(),
                    List.of(titled("Yours", comparison.yours()), titled("Expected", comparison.expected())),
                    comparison.finder(),
                    comparison.divergence().map(at -> new Clue(at, solution))));
        }

        @Override
        public List<Drawing> drawExpected(Arguments input) {
            return List.of(titled("Expected", ValuePicture.draw(solution.apply(input.copy()), rowNames)));
        }
    }

    record ByRule<T>(Class<T> type, BiFunction<Arguments, T, Optional<String>> rule, List<String> rowNames)
            implements Judge<T> {
        ByRule(Class<T> type, BiFunction<Arguments, T, Optional<String>> rule) {
            this(type, rule, List.of());
        }

        @Override
        public Judge<T> withRowNames(List<String> names) {
            return new ByRule<>(type, rule, names);
        }

        @Override
        public boolean accepts(Arguments input, @Nullable T answer) {
            return answer != null
                    && rule.apply(input.copy(), type.cast(Values.copyOf(answer)))
                            .isEmpty();
        }

        @Override
        public Optional<Fault> faultOf(Arguments input, @Nullable T answer) {
            Optional<String> problem = answer == null ? Optional.of("returned null.") : problemOf(input, answer);
            return problem.map(found ->
                    new Fault(found, List.of(titled("Yours", ValuePicture.draw(answer, rowNames)))));
        }

        /** An answer of the wrong shape can make a sound rule throw or loop, and then it has not been shown right. */
        private Optional<String> problemOf(Arguments input, T answer) {
            if (!type.isInstance(answer)) {
                return Optional.of(
                        "returned a " + answer.getClass().getSimpleName() + ", not a " + type.getSimpleName() + ".");
            }
            T copy = type.cast(Values.copyOf(answer));
            Attempt<Optional<String>> ruling = Attempt.of(() -> rule.apply(input.copy(), copy), Exercise.PATIENCE);
            if (ruling.failure() != null) {
                return Optional.of(
                        "gave an answer that could not be judged. Is it the right size, with nothing missing?"
                                + " The check's rule " + ruling.describeFailure());
            }
            return Require.present("the rule's result", ruling.answer())
                    .map(reason -> "gave a wrong answer. " + reason);
        }

        @Override
        public List<Drawing> drawExpected(Arguments input) {
            return List.of();
        }
    }

    private static Drawing titled(String title, Drawing drawing) {
        return Drawing.stack(Drawing.of(title), drawing);
    }
}
