package gridwalk.exercise;

import java.util.function.BiPredicate;

/**
 * A kind of answer that a check can neither accept nor refuse.
 *
 * @param reason tells the student and the teacher what is unclear
 */
record Doubt<T>(String reason, BiPredicate<Arguments, T> test) {
    boolean appliesTo(Call<T> call) {
        T answer = call.attempt().answer();
        return answer != null && test.test(call.input().copy(), answer);
    }
}
