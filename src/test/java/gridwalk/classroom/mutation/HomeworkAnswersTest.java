package gridwalk.classroom.mutation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Markup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The hidden checks on the model-written answers in src/test/resources/homework. A file holds right answers in several
 * styles. Each is followed by lines of the form {@code // WRONG: old => new}, a beginner's mistake each.
 */
@Tag("large")
class HomeworkAnswersTest {
    private static final long STEPS_A_CALL = 100_000_000;

    private record Answer(String part, String title, boolean isRight, String code) {}

    @ParameterizedTest
    @CsvSource({
        "homework-1-square-construction, row-text construct slide",
        "homework-2-magic-squares, next is-magic search heterosquare",
        "homework-3-trapped-knight, spiral walk path two-knights",
        "homework-4-number-theory, multiples loop ring place"
    })
    void theRightAnswersPassAndNoOthers(String master, String parts) throws Exception {
        List<CodeCell> cells = Markup.toMaster(Notebook.read(Path.of("src/homework", master + ".ipynb")), master)
                .codeCells();
        List<String> checks = cells.stream()
                .filter(cell -> cell.role() == Role.CHECK && cell.points() > 0)
                .map(CodeCell::id)
                .toList();
        List<Answer> answers = new ArrayList<>();
        for (String part : Splitter.on(' ').split(parts)) {
            answers.addAll(answersTo(part));
        }
        Rehearsal rehearsal = new Rehearsal(
                new CellsAsClass(cells), answers.stream().map(Answer::code).toList());
        List<String> misjudged = new ArrayList<>();
        for (int index = 0; index < answers.size(); index++) {
            Answer answer = answers.get(index);
            Object compiled = rehearsal.variant(index).orElseThrow(() -> new AssertionError(answer.code()));
            int hidden = checks.indexOf(answer.part() + "-hidden");
            if (rehearsal.passes(
                            hidden, (method, arguments) -> Invocation.of(compiled, method, arguments, STEPS_A_CALL))
                    != answer.isRight()) {
                misjudged.add(answer.part() + ": " + answer.title());
            }
        }
        assertEquals(List.of(), misjudged);
    }

    private static List<Answer> answersTo(String part) throws IOException {
        List<Answer> answers = new ArrayList<>();
        String file = Files.readString(Path.of("src/test/resources/homework", part + ".txt"));
        for (String style : Splitter.on("\n\n").split(file)) {
            List<String> pieces = Splitter.on("// WRONG: ").trimResults().splitToList(style);
            String right = pieces.get(0).replaceFirst("(?m)^(?=\\S+ my[A-Z])", "public ");
            answers.add(new Answer(part, right.lines().findFirst().orElseThrow(), true, right));
            for (String mistake : pieces.subList(1, pieces.size())) {
                List<String> change = Splitter.on(" => ").splitToList(mistake);
                assertTrue(right.contains(change.get(0)), mistake);
                answers.add(new Answer(part, mistake, false, right.replace(change.get(0), change.get(1))));
            }
        }
        return answers;
    }
}
