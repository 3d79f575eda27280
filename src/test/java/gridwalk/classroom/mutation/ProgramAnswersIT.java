package gridwalk.classroom.mutation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Markup;
import gridwalk.classroom.master.ProgramTask;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The hidden checks of the two programs, on the model-written changes to a right answer in src/test/resources/programs.
 * Each line of a {@code .txt} file reads {@code PARTS THAT FAIL | old => new | old => new}, with a dash for no part.
 */
@ResourceLock("the stand-ins for a program")
class ProgramAnswersIT {
    private static final Path ANSWERS = Path.of("src/test/resources/programs");
    private static final long STEPS_A_CALL = 50_000_000;

    @ParameterizedTest
    @ValueSource(strings = {"homework-5-magic-program", "homework-6-square-program"})
    void eachAnswerFailsJustThePartsThatItGetsWrong(String name) throws Exception {
        Notebook master = Markup.toMaster(Notebook.read(Path.of("src/homework", name + ".ipynb")), name);
        ProgramTask task = ProgramTask.in(master).orElseThrow();
        String right = Files.readString(ANSWERS.resolve(task.model().file()));
        List<String> lines = Files.readAllLines(ANSWERS.resolve(task.model().className() + ".txt"));
        Rehearsal rehearsal = new ProgramRehearsal(
                new CellsAsClass(master.codeCells()),
                task.model(),
                lines.stream().map(line -> changed(right, line)).toList());
        List<String> checks = master.codeCells().stream()
                .filter(cell -> cell.role() == Role.CHECK)
                .map(CodeCell::id)
                .toList();
        List<String> misjudged = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            Object answer = rehearsal.variant(index).orElseThrow(() -> new AssertionError(line));
            String failed = failedParts(rehearsal, checks, answer);
            if (!line.startsWith(failed + " |")) {
                misjudged.add(line + "\n    fails " + failed);
            }
        }
        assertEquals("", String.join("\n", misjudged));
    }

    private static String changed(String right, String line) {
        String source = right;
        for (String change : Splitter.on(" | ").splitToStream(line).skip(1).toList()) {
            List<String> sides = Splitter.on("=>").trimResults().splitToList(change);
            assertTrue(source.contains(sides.get(0)), change);
            source = source.replace(sides.get(0), sides.get(1));
        }
        return source;
    }

    private static String failedParts(Rehearsal rehearsal, List<String> checks, Object answer)
            throws ReflectiveOperationException {
        List<String> failed = new ArrayList<>();
        for (String check : checks) {
            Rehearsal.Answer calls = (method, arguments) -> Invocation.of(answer, method, arguments, STEPS_A_CALL);
            if (check.endsWith("-hidden") && !rehearsal.passes(checks.indexOf(check), calls)) {
                failed.add(check.replace("-hidden", ""));
            }
        }
        return failed.isEmpty() ? "-" : String.join(" ", failed);
    }
}
