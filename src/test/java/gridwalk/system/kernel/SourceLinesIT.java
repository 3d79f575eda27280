package gridwalk.system.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import gridwalk.Notebooks;
import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Which line of which cell a running line came from. Each call of {@code here()} prints its number and its text. */
class SourceLinesIT {
    private static final String HERE = """
            int here() {
                StackTraceElement caller = new Throwable().getStackTrace()[1];
                System.out.println(gridwalk.trace.internal.Sources.find(caller.getClassName(), caller.getLineNumber())
                        .map(at -> at.number() + ": " + at.cell().lines().toList().get(at.number() - 1).strip())
                        .orElse("hidden"));
                return 1;
            }""";

    private final List<DynamicTest> tests = new ArrayList<>();

    @TempDir
    private Path scratch;

    private Kernel kernel;

    @BeforeEach
    void start() throws IOException {
        kernel = Kernel.besideLib(scratch, Kernel.QUICK);
    }

    @AfterEach
    void stop() throws IOException {
        kernel.close();
    }

    @TestFactory
    List<DynamicTest> everyLineIsFoundInItsCell() throws Exception {
        kernel.run(Notebooks.SET_UP + "\n" + HERE + "\nvoid besideSetUp() { here(); }");
        expect("besideSetUp();", "9: void besideSetUp() { here(); }");
        runSnippetsOfEveryKind();
        recompile();
        Files.writeString(scratch.resolve("mine.jsh"), "\nvoid loaded() { here(); }");
        expect(
                "\n\n%load ../mine.jsh\n\nloaded();\nint z = here();",
                "2: void loaded() { here(); }", "6: int z = here();");
        expect(Notebooks.SET_UP + "\nint y = here();", "Gridwalk is ready.", "2: int y = here();");

        kernel.run("void answer() { here(); }\ngridwalk.trace.internal.Sources.startGrading();");
        expect(
                "void secret() { here(); }\nsecret(); answer(); int s = here();",
                "hidden",
                "1: void answer() { here(); }",
                "hidden");
        expect("void answer(int n) {\n  here(); answer(); }\nanswer(1);", "hidden", "1: void answer() { here(); }");
        return tests;
    }

    private void runSnippetsOfEveryKind() {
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

    private void recompile() {
        kernel.run("int base() { return 1; }");
        kernel.run("void twin(String s) {\n  here(); base();\n}");
        kernel.run("\n\nvoid twin(int n) {\n  here(); base(); twin(\"\");\n}");
        kernel.run("void old() {\n  here(); // old\n}\nRunnable stored = () -> old();");
        kernel.run("int base() { return 2; }");
        expect("twin(1);", "4: here(); base(); twin(\"\");", "2: here(); base();");
        expect(
                "\nvoid old() {\n  here(); // new\n  base();\n}\nstored.run(); old();",
                "2: here(); // old",
                "3: here(); // new");
        expect(
                "import java.time.*;\nimport java.text.*;\nold(); twin(\"\");",
                "3: here(); // new",
                "2: here(); base();");
    }

    private void expect(String source, String... lines) {
        CellResult cell = kernel.run(source);
        tests.add(dynamicTest(source, () -> {
            cell.assertClean();
            assertEquals(
                    List.of(lines),
                    cell.text()
                            .lines()
                            .filter(line -> line.matches("\\d.*|hidden|Gridwalk.*"))
                            .toList());
        }));
    }
}
