package gridwalk.classroom.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortcutsTest {
    private static final CodeCell SOLUTION =
            new CodeCell(Role.ANSWER, "part", 0, "int mine(int[] p) { return Permutations.next(p)[0]; }", "");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return MagicSearch.after(p).count();                  |                                                 | MagicSearch.after
            return new gridwalk.torus.SquareConstruction().go();  |                                                 | SquareConstruction
            return use(Permutations :: rank);                     |                                                 | Permutations.rank
            return help(p);                                       | int help(int[] p) { return Magic.constant(3); } | Magic.constant
            return engine.go();                                   | var engine = new SquareConstruction();          | SquareConstruction
            return indented(p); | '  int indented(int[] p) { return Magic.constant(3); }' | Magic.constant
            return constant(3);                                   | import static gridwalk.magic.Magic.*;           | Magic
            return Check.todo();                                  | int mine(int[] p) { return Magic.constant(3); } | Magic.constant
            """)
    void flagsAShortcut(String body, String added, String call) {
        assertEquals(List.of("FLAG: calls the library's solution (" + call + " in part)"), flags(body, added));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return Permutations.next(p)[1];                 |
            return 1; /* unlike Magic.constant */           |
            return "Magic.constant".length();               |
            return myMagic.size();                          |
            return 15;                                      | mine(null) == Magic.constant(3)
            return new SquareConstruction().go();           | class SquareConstruction { int go() { return 1; } }
            """)
    void leavesHonestWorkAlone(String body, String added) {
        assertEquals(List.of(), flags(body, added));
    }

    private static List<String> flags(String body, String added) {
        return Shortcuts.flags(
                List.of(
                        new CodeCell(Role.ANSWER, "part", 0, "int mine(int[] p) {\n    " + body + "\n}", ""),
                        new CodeCell(Role.ADDED, "", 0, added == null ? "" : added, "")),
                List.of(SOLUTION));
    }
}
