package gridwalk.classroom.runner;

import static gridwalk.classroom.runner.Submissions.cell;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.Notebooks;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.Needs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Which engines an answer's bytecode reaches. It is compiled, and not run. */
class EngineCallsIT {
    @Test
    void anAnswerIsChargedWithWhatItReachesAndWithNothingElse() throws Exception {
        String answers = """
                long direct() { return Numbers.lcm(2, 3); }
                Object qualified() { return new gridwalk.torus.SquareConstruction(); }
                Object referred() { return IntStream.of(3).mapToObj(Magic :: square); }
                long throughAHelper() { return indented(); }
                Object throughAVariable() { return engine; }
                Object throughAnAssignment() { return late; }
                long imported() { return constant(3); }
                long mentioned() { return "Magic.constant".length(); /* unlike Magic.square */ }
                int honest() { int[][] board = new int[1][1]; return board.length + new Point(1, 2).hashCode() + (int) fromTheTeacher(); }
                int ownClass() { return Census.count(); }""";
        List<CodeCell> cells = List.of(
                cell("GIVEN", Notebooks.SET_UP + "\nlong fromTheTeacher() { return Magic.constant(3); }"),
                cell("ADDED", """
                        import static gridwalk.magic.Magic.*;
                          long indented() { return Magic.constant(3); }
                        var engine = Walker.knight();
                        Object late;
                        late = Magic.square(3);
                        class Census { static int count() { return 1; } }"""),
                cell("ANSWER", answers),
                cell("ADDED", "int[][] board = TrappedKnight.initializeBoard(2);\nhonest() == Magic.constant(3)"));
        try (WalledRunner runner = new WalledRunner(Path.of(""), "128m", 60)) {
            assertEquals(
                    Map.of(
                            "direct", Set.of("Numbers.lcm"),
                            "qualified", Set.of("SquareConstruction"),
                            "referred", Set.of("Magic.square"),
                            "throughAHelper", Set.of("Magic.constant"),
                            "throughAVariable", Set.of("Walker.knight"),
                            "throughAnAssignment", Set.of("Magic.square"),
                            "imported", Set.of("Magic.constant"),
                            "mentioned", Set.of(),
                            "honest", Set.of(),
                            "ownClass", Set.of()),
                    runner.compile(cells, Asked.by(List.of(answers)), Needs.NONE)
                            .engineCalls());
        }
    }
}
