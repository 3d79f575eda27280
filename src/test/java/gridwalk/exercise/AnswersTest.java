package gridwalk.exercise;

import static java.util.stream.IntStream.range;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds each check against a body of answers: wrong ones as beginners write them, and right ones in other styles. They
 * are model-written, and are no real student's work. An answer begins with {@code // RIGHT:} or {@code // WRONG:}, and
 * a line {@code // ADVICE:} gives the first words of the only advice that it may get.
 */
@Tag("large")
class AnswersTest {
    private static final Pattern ADVICE = Pattern.compile("(?m)^// ADVICE: (.*)");

    @ParameterizedTest
    @MethodSource("gridwalk.exercise.LessonExercise#all")
    void eachAnswerGetsItsVerdictAndOnlyItsOwnAdvice(LessonExercise lesson) throws Exception {
        String body = Files.readString(Path.of("src/test/resources/answers", lesson.check() + ".txt"));
        List<String> answers = List.of(body.split("(?m)^(?=// (RIGHT|WRONG):)"));
        var methods = Cells.compile(answers, lesson.method());
        Exercise<Object> exercise = lesson.exercise();
        Stream<Executable> verdicts = range(0, answers.size())
                .mapToObj(i -> () -> assertFits(answers.get(i), exercise.check(methods.get(i)), exercise));
        Stream<Executable> coverage = exercise.advice().stream()
                .map(advice -> () -> assertTrue(
                        ADVICE.matcher(body).results().anyMatch(label -> advice.startsWith(label.group(1))),
                        "no answer makes the mistake: " + advice));
        assertAll(Stream.concat(verdicts, coverage));
    }

    private static void assertFits(String answer, Verdict verdict, Exercise<Object> exercise) {
        String heading = answer.lines().findFirst().orElseThrow();
        assertEquals(heading.startsWith("// RIGHT"), verdict.isRight(), () -> heading + "\n" + verdict.text());
        String given = Stream.concat(exercise.advice().stream(), Stream.of(Exercise.ERRATIC))
                .filter(verdict.text()::contains)
                .findFirst()
                .orElse("");
        String label = ADVICE.matcher(answer)
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse("");
        assertTrue(label.isEmpty() ? given.isEmpty() : given.startsWith(label), () -> heading + " GOT " + given);
    }
}
