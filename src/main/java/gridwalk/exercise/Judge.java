package gridwalk.exercise;

import gridwalk.exercise.internal.Likeness;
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
    boolean accepts(Call<T> call);

    /** Returns what is wrong with this answer, or nothing if it is right. */
    Optional<Fault> faultOf(Call<T> call);

    /** Returns what can be shown of the right answer, for a method that gave none. */
    List<Drawing> drawExpected(Arguments input);

    /** Returns this judge with names for the rows of an answer. */
    Judge<T> withRowNames(List<String> names);

    record BySolution<T>(Function<Arguments, T> solution, List<String> rowNames, Likeness likeness)
            implements Judge<T> {
        BySolution(Function<Arguments, T> solution) {
            this(solution, List.of(), Likeness.EXACT);
        }

        @Override
        public Judge<T> withRowNames(List<String> names) {
            return new BySolution<>(solution, names, likeness);
        }

        @Override
        public boolean accepts(Call<T> call) {
            return likeness.areSame(
                    call.attempt().answer(), solution.apply(call.input().copy()));
        }

        @Override
        public Optional<Fault> faultOf(Call<T> call) {
            T answer = call.attempt().answer();
            T expected = solution.apply(call.input().copy());
            if (likeness.areSame(answer, expected)) {
                return Optional.empty();
            }
            Comparison comparison = Comparison.of(answer, expected, rowNames, likeness);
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
        public boolean accepts(Call<T> call) {
            T answer = call.attempt().answer();
            return answer != null && rulingOn(call, answer).isEmpty();
        }

        /** An answer may be a part of its input, and a rule may ask that with ==. Then the two are not copied apart. */
        private Optional<String> rulingOn(Call<T> call, T answer) {
            return Values.isOpen(answer.getClass()) && call.given().isSameAs(call.input())
                    ? rule.apply(call.given(), type.cast(answer))
                    : rule.apply(call.input().copy(), type.cast(Values.copyOf(answer)));
        }

        @Override
        public Optional<Fault> faultOf(Call<T> call) {
            T answer = call.attempt().answer();
            Optional<String> problem = answer == null ? Optional.of("returned null.") : problemOf(call, answer);
            return problem.map(found ->
                    new Fault(found, List.of(titled("Yours", ValuePicture.draw(answer, rowNames)))));
        }

        /** An answer of the wrong shape can make a sound rule throw or loop, and then it has not been shown right. */
        private Optional<String> problemOf(Call<T> call, T answer) {
            if (!type.isInstance(answer)) {
                return Optional.of(
                        "returned a " + answer.getClass().getSimpleName() + ", not a " + type.getSimpleName() + ".");
            }

            Attempt<Optional<String>> ruling = Attempt.of(() -> rulingOn(call, answer), Exercise.PATIENCE);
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
