package gridwalk.cell;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class AssistantTest extends CellsTestBase {
    private List<String> completions(String cell) {
        return new Assistant(evaluator).complete(cell, cell.length()).texts();
    }

    @Test
    void completesBelowWhateverTheCellHolds() {
        String above = "import java.time.*;\nint f() { return 1; }\nString word = \"a\";\n";
        assertEquals(List.of("toUpperCase("), completions(above + "word.toUp"));
        assertEquals(List.of("square("), completions(above + "void g() { Magic.squa"));
        assertEquals(List.of("create("), completions("Table.creat"));
    }

    @Test
    void documentsTheCallAtTheCursor() {
        run("int twice(List<String> words) { return 2; }");
        assertEquals("int twice(List<String> words)", new Assistant(evaluator).document("int n = 1;\ntwice(null)", 13));
    }
}
