package gridwalk.cell;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.cell.text.Script;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

/** Which line of which cell a running line came from. Each call of {@code here()} prints its number and its text. */
class SourceLinesTest extends CellsTestBase {
    @BeforeEach
    void declareHere() {
        run("""
                int here() {
                    StackTraceElement caller = new Throwable().getStackTrace()[1];
                    System.out.println(gridwalk.trace.internal.Sources.find(caller.getClassName(), caller.getLineNumber())
                            .map(at -> at.number() + ": " + at.cell().lines().toList().get(at.number() - 1).strip())
                            .orElse("hidden"));
                    return 1;
                }""");
    }

    @Test
    void inSnippetsOfEveryKind() {
        expect("""

                // A comment.

                /* And
                   another. */ static void one() {
                    here(); // one
                }
                class Outer {
                    class Inner { int n = here(); }
                    Object o = new Object() {
                        int m = here();
                    };
                }
                one(); Object inner = new Outer().new Inner();
                """, "6: here(); // one", "11: int m = here();", "9: class Inner { int n = here(); }");
        expect(
                "int a = here(),\n\n    b = 1 +\n    here();\nint c = here() // no semicolon\n",
                "1: int a = here(),",
                "4: here();",
                "5: int c = here() // no semicolon");
        expect(
                "\nfor (int i = 0; i < 1; i++) {\n  here();\n}\nIntStream.of(1)\n  .map(i -> here())\n  .sum()",
                "3: here();",
                "6: .map(i -> here())",
                "1");
        expect("a = here();\na = here();\n;\na = here();", "1: a = here();", "2: a = here();", "4: a = here();");
        expect("var anonymous = new Object() {\n\n  int n = here();\n};", "3: int n = here();");
        expect("{\n%jars ../lib/gridwalk.jar\n\n  here();\n}", "4: here();");
        expect("Thread other = new Thread(() ->\n  here());\nother.start(); other.join();", "2: here());");
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_25, disabledReason = "the JShell of Java 17 refuses these cells")
    void afterJShellHasCompiledThemAgain() {
        run("int base() { return 1; }");
        run("void twin(String s) {\n  here(); base();\n}");
        run("\n\nvoid twin(int n) {\n  here(); base(); twin(\"\");\n}");
        run("void old() {\n  here(); // old\n}\nRunnable stored = () -> old();");
        run("int base() { return 2; }");
        expect("twin(1);", "4: here(); base(); twin(\"\");", "2: here(); base();");
        expect(
                "\nvoid old() {\n  here(); // new\n  base();\n}\nstored.run(); old();",
                "3: here(); // new",
                "3: here(); // new");
        expect(
                "import java.time.*;\nimport java.text.*;\nold(); twin(\"\");",
                "3: here(); // new",
                "2: here(); base();");
    }

    @Test
    void inALoadedFile() {
        expect(
                "Object none = gridwalk.cell.Evaluator.current().get().load(\"file\", \"\\nvoid loaded() { here(); }\");\n\nloaded();\nint z = here();",
                "2: void loaded() { here(); }",
                "4: int z = here();");
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_25, disabledReason = "the JShell of Java 17 refuses these cells")
    void neverInACellThatIsNotShown() {
        run("void answer() { here(); }");
        String answer = "1: void answer() { here(); }";
        assertEquals(
                "hidden\n" + answer + "\nhidden",
                run(new Script(
                        "void secret() { here(); }\nsecret(); answer(); int s = here();", "a check", null, false)));
        assertEquals(
                "hidden\n" + answer,
                run(new Script("void answer(int n) {\n  here(); answer(); }\nanswer(1);", "a check", null, false)));
    }

    private void expect(String code, String... lines) {
        assertEquals(
                List.of(lines),
                run(code).lines().filter(line -> line.matches("\\d.*|hidden")).toList(),
                code);
    }
}
