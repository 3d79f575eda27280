package gridwalk.exercise;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One call of a student's method.
 *
 * @param index its place among the inputs that were tried
 * @param given the copy of the input that the method got, as the method left it
 */
record Call<T>(int index, Arguments input, Arguments given, Attempt<T> attempt) {
    /** A student's method, with how long one call of it may take, and whether it is meant to change its input. */
    record Method<T>(Function<Arguments, T> code, Duration patience, boolean isInPlace) {
        boolean spoiltItsInput(Call<T> call) {
            return !isInPlace && call.attempt.failure() == null && !call.given.hasSameIntArrays(call.input);
        }

        /** Calls the method on each input from an index on, and returns the first call that is not accepted. */
        Optional<Call<T>> firstRefused(List<Arguments> inputs, int from, Predicate<Call<T>> accepts) {
            List<Arguments> rest = inputs.subList(from, inputs.size());
            Arguments[] given = new Arguments[1];
            List<Supplier<T>> calls = IntStream.range(0, rest.size())
                    .<Supplier<T>>mapToObj(at -> () -> {
                        given[0] = rest.get(at).copy();
                        return code.apply(given[0]);
                    })
                    .toList();
            return Series.firstRefused(
                            calls,
                            (at, attempt) -> accepts.test(new Call<>(from + at, rest.get(at), given[0], attempt)),
                            patience)
                    .map(last -> new Call<>(from + last.index(), rest.get(last.index()), given[0], last.attempt()));
        }

        Attempt<T> attempt(Arguments input) {
            return Attempt.of(() -> code.apply(input.copy()), patience);
        }
    }
}
