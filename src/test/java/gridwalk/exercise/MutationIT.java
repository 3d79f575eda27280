package gridwalk.exercise;

import static gridwalk.exercise.Verdicts.assertRight;
import static java.util.stream.IntStream.range;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.classroom.internal.Mutants;
import gridwalk.classroom.internal.Mutants.Mutant;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Changes each lesson's solution in many small ways. A mutant that the check calls Right must be right. */
class MutationIT {
    /** It is worth six million steps, thirty times what any solution takes, and ends an endless mutant soon. */
    private static final Duration PATIENCE = Duration.ofMillis(20);

    @ParameterizedTest
    @MethodSource("gridwalk.exercise.LessonExercise#all")
    void everyWrongMutantIsRejected(LessonExercise lesson, @TempDir Path scratch) throws Exception {
        List<Mutant> mutants = Mutants.of(lesson.solution());
        List<String> sources = Stream.concat(mutants.stream().map(Mutant::source), Stream.of(lesson.solution()))
                .map(source -> lesson.earlier() + source)
                .toList();
        var methods = Cells.compile(sources, lesson.method(), scratch);
        Function<Arguments, Object> solution = methods.get(mutants.size()).orElseThrow();
        Exercise<Object> check = lesson.exercise();
        assertRight(check.check(solution, PATIENCE));

        List<Integer> compiled = range(0, mutants.size())
                .filter(i -> methods.get(i).isPresent())
                .boxed()
                .toList();
        List<Integer> survivors = compiled.stream()
                .filter(i -> check.check(methods.get(i).orElseThrow(), PATIENCE).isRight())
                .toList();
        assertTrue(survivors.size() < compiled.size(), "no mutant was rejected");
        List<Arguments> inputs = AllowedInputs.of(lesson.check()).toList();
        Exercise<Object> thorough =
                Exercise.of(Collections.nCopies(inputs.get(0).size(), "x"), inputs.stream(), solution);
        for (int survivor : survivors) {
            Verdict verdict = thorough.check(methods.get(survivor).orElseThrow(), PATIENCE);
            assertTrue(verdict.isRight(), () -> mutants.get(survivor) + " passes the check. " + verdict.text());
        }
        System.out.printf("%s: %d mutants, %d of them right%n", lesson, compiled.size(), survivors.size());
    }
}
