package gridwalk.classroom.mutation;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.Homework;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Markup;
import gridwalk.compiler.Bytecode;
import gridwalk.compiler.Bytecode.ClassPath;
import gridwalk.compiler.SourceText;
import gridwalk.exercise.Verdict;
import gridwalk.exercise.internal.Cause;
import gridwalk.exercise.internal.Diagnosis;
import gridwalk.exercise.internal.program.Executable;
import gridwalk.exercise.internal.program.StandIns;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How homework 5's checks read canned output. In it, ~ ends a line and @ is the right square. */
class PrintedOutputTest {
    private static final int VISIBLE_SQUARE = 0;
    private static final int VISIBLE_COUNT = 2;
    private static final int HIDDEN_COUNT = 3;

    private static Class<?> checks;

    @BeforeAll
    static void compile() throws Exception {
        Notebook master =
                Markup.toMaster(Notebook.read(Homework.MASTERS.resolve("homework-5-magic-program.ipynb")), "");
        // A stand-in outlasts this test, so it gets a name of its own.
        String source = new CellsAsClass(master.codeCells())
                .source()
                .getCharContent(true)
                .toString()
                .replace("Hmwk6.java", "Canned.java");
        checks = Bytecode.compileAllThatCan(
                        List.of(new SourceText("Master$", source)), List.of(), ClassPath.OF_THIS_JVM)
                .loader(bytes -> bytes)
                .loadClass("Master$");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            right | @~Magic squares found: 8
            right | 8~@
            right | Start: [2, 1, 4, 3, 6, 5, 8, 7, 9]~The first 3x3 magic square, after 69075 permutations:~@~8 of the 362880 permutations are magic.
            right | @~Every line adds up to 15.~There are 8 magic squares (12 ms).
            right | @~Permutations tested: 362,880~Total: 8
            right | 1 2 3~4 5 6~7 8 9~Count: 8
            wrong | @~Magic squares found: 7
            wrong | @
            wrong | 1 2 3~4 5 6~7 8 9~Count: 88
            teacher | @~Checked 8 lines in each.~Magic squares found: 7
            teacher | @~Found 7 (expected 8)
            teacher | Homework 8~@~Count: 362880
            teacher | 8~@~Magic squares found: 15
            teacher | @~7~8
            teacher | @~Count: 9, in 8 ms
            teacher | @~All 8 lines add up to 15.
            teacher | @~All 8 lines add up to 15.~Count: 8
            """)
    void aCountEarnsItsPointsOnlyIfItIsCertain(String ruling, String output) throws Exception {
        assertEquals(ruling, rulingOn(check(VISIBLE_COUNT, start -> output)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            right | 2 7 6 = 15~9 5 1 = 15~4 3 8 = 15 | 6 1 8~7 5 3~2 9 4
            teacher | 1: 2 7 6~2: 9 5 1~3: 4 3 8 | 1: 6 1 8~2: 7 5 3~3: 2 9 4
            wrong | 1: 2 7 6~2: 9 5 1~3: 4 3 8 | 1: 2 7 6~2: 9 5 1~3: 4 3 8
            """)
    void aDoubtAboutOneStartDoesNotHideAFaultAtAnother(String ruling, String first, String second) throws Exception {
        assertEquals(ruling, rulingOn(check(VISIBLE_SQUARE, start -> start.startsWith("2") ? first : second)));
    }

    @Test
    void theTeacherIsShownTheStartThatMiscounts() throws Exception {
        Verdict verdict = check(HIDDEN_COUNT, start -> "8 lines~Count: " + (start.startsWith("8") ? 7 : 8));
        assertEquals("teacher", rulingOn(verdict));
        assertContains("Count: 7", verdict.text());
    }

    private static String rulingOn(Verdict verdict) {
        boolean isUndecided = Diagnosis.of(verdict).cause() == Cause.UNDECIDED;
        return verdict.isRight() ? "right" : isUndecided ? "teacher" : "wrong";
    }

    private static Verdict check(int number, UnaryOperator<String> outputByStart) throws Exception {
        StandIns.put("Canned.java", new Executable() {
            @Override
            public Ending run(String input, List<String> arguments) {
                String output = outputByStart.apply(String.join(" ", arguments));
                return new Ending(output.replace("@", "2 7 6~9 5 1~4 3 8").replace('~', '\n'), "", 0);
            }

            @Override
            public Object call(String method, Object[] arguments) {
                throw new UnsupportedOperationException(method);
            }
        });
        return (Verdict) checks.getMethod("check$" + number).invoke(null);
    }
}
