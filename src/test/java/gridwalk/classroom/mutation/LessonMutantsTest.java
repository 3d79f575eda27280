package gridwalk.classroom.mutation;

import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.Lesson;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.classroom.mutation.MutationTrial.Result;
import gridwalk.classroom.shared.Refusal;
import gridwalk.exercise.LessonExercise;
import gridwalk.grid.Grid;
import gridwalk.magic.Completion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The lessons' solutions are mutated as a teacher's master is. A mutant that a check calls Right must be right. */
@Tag("large")
class LessonMutantsTest {
    @ParameterizedTest
    @MethodSource("gridwalk.exercise.LessonExercise#all")
    void aMutantThatIsRightIsSoOnFarMoreInputs(LessonExercise exercise) throws Exception {
        MutationTrial trial = trialOf(List.of(
                new CodeCell(Role.GIVEN, "earlier", 0, exercise.earlier(), ""),
                new CodeCell(Role.ANSWER, exercise.method(), 0, exercise.task().solution(), ""),
                new CodeCell(Role.CHECK, "check", 1, exercise.task().check(), "")));
        Result result = trial.runWith(AllowedInputs.of(exercise.check()).toList());

        assertTrue(result.escapes().isEmpty(), () -> MutationReport.describe(result));
        assertTrue(result.caught() > 0, "no mutant was rejected");
        System.out.println(exercise + ": " + MutationReport.describe(result));
    }

    /** These lessons make their checks in cells, as a teacher would. */
    @ParameterizedTest
    @ValueSource(strings = {"09-finishing-a-magic-square.ipynb", "10-two-armies.ipynb"})
    void noMutantThatIsRightDiffersOnAnAllowedInputNearby(String name) throws Exception {
        Result result = trialOf(asMaster(Lesson.named(name))).run();
        String report = MutationReport.describe(result);
        result.escapes().forEach(escape -> assertTrue(isNoAllowedInput(escape.expected()), report));
        assertTrue(result.caught() >= 10, report);
        System.out.println(name + ": " + report);
    }

    private static MutationTrial trialOf(List<CodeCell> cells) throws IOException, Refusal {
        return new MutationTrial(new CellsAsClass(cells));
    }

    /** The trial cannot read an exercise's text, and also makes up squares that are part of no magic one. */
    private static boolean isNoAllowedInput(Invocation call) {
        return call.method().getName().equals("myForced")
                && Completion.of(Grid.of((int[][]) call.arguments().get(0)).emptyWhere(0))
                        .first()
                        .isEmpty();
    }

    private static List<CodeCell> asMaster(Lesson lesson) {
        List<CodeCell> cells = new ArrayList<>();
        for (NotebookCell cell : lesson.codeCells()) {
            String source = cell.source();
            if (Lesson.isExercise(cell)) {
                cells.add(new CodeCell(
                        Role.ANSWER, "answer", 0, lesson.taskOf(cell).solution(), ""));
                cells.add(
                        new CodeCell(Role.CHECK, "check", 1, lesson.taskOf(cell).check(), ""));
            } else if (source.startsWith("// The check") || source.startsWith("int attackerOf")) {
                cells.add(new CodeCell(Role.GIVEN, "given", 0, source, ""));
            }
        }
        return cells;
    }
}
