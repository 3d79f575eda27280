package gridwalk.cell;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

/** Java that is right in a file runs in a cell, or is told why it does not. */
class OrdinaryJavaTest extends CellsTestBase {
    @Test
    void declarationsMayNameEachOther() {
        gives(
                "1",
                "class Owner { Pet pet = new Pet(); }\nclass Pet { Owner owner; int age = 1; }\nnew Owner().pet.age");
        gives(
                "true",
                "boolean isEven(int n) { return n == 0 || isOdd(n - 1); }\nboolean isOdd(int n) { return n != 0 && isEven(n - 1); }\nisEven(4)");
        gives("7", "System.out.println(later().n);\nLate later() { return new Late(); }\nclass Late { int n = 7; }");
        gives("5", """
                interface Expr { int accept(Visitor visitor); }
                interface Visitor { int visit(Num num); }
                class Num implements Expr {
                    @Override public int accept(Visitor visitor) { return visitor.visit(this); }
                }
                new Num().accept(num -> 5)""");
    }

    @Test
    void aClassMayWaitForALaterCell() {
        assertContains("Hen cannot be used yet.\nLine 1: Java finds no class Egg here.", run("class Hen { Egg egg; }"));
        says("Line 1 of cell [1]: Java finds no class Egg here.", "new Hen()");
        gives("null", "class Egg { Hen hen; }\n\"\" + new Hen().egg");
    }

    @Test
    void aSubclassMayComeBeforeItsSuperclass() {
        String dog =
                "class Dog extends Animal { Dog() { super(4); } @Override String sound() { return name() + legs; } }";
        assertEquals(4, run(dog).lines().count(), "the note names Animal, and nothing that follows from its lack");
        run(
                "abstract class Animal { int legs; Animal(int n) { legs = n; } abstract String sound(); String name() { return \"a\"; } }");
        gives("a4", "new Dog().sound()");
    }

    @Test
    void bothOfTwoClassesCanBeChangedAtOnce() {
        String pair = "class A { int f(int n) { return n; } int g() { return new B().h(1); } }\n"
                + "class B { int h(int n) { return new A().f(n); } }\nnew A().g()";
        assertEquals("1", run("pair", pair));
        assertEquals("2.5", run("pair", pair.replace("int ", "double ").replace("h(1)", "h(2.5)")));
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_25, disabledReason = "the JShell of Java 17 refuses these cells")
    void sealedTypesAndRecordsRun() {
        gives(
                "true",
                "sealed interface Shape permits Dot, Box {}\nrecord Dot() implements Shape {}\nfinal class Box implements Shape {}\nShape.class.isSealed()");
        gives(
                "2",
                "sealed interface Tree<T> {}\nrecord Leaf<T>() implements Tree<T> {}\nnon-sealed class Fork<T> implements Tree<T> {}\nTree.class.getPermittedSubclasses().length");
        gives("Ratio[top=1, bottom=2]", """
                record Ratio(int top, int bottom) {
                    Ratio {
                        int common = gcd(top, bottom);
                        top /= common;
                        bottom /= common;
                    }
                }
                int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }
                new Ratio(2, 4)""");
    }

    @Test
    void aPastedFileIsToldHowToRun() {
        String advice = "A notebook does not start main by itself. To run it, add the line: ";
        run("package school.tools;\n\npublic class Tool { public static int one() { return 1; } }");
        gives(advice + "Hello.main(new String[] {});", """
                /** A licence. */
                package school.week1;

                import java.util.*;
                import school.tools.Tool;

                public class Hello {
                    public static void main(String[] args) { System.out.println(Tool.one()); }
                }""");
        gives("1", "Hello.main(new String[] {});");
        gives(advice + "main();", "void main() {}");
        gives(advice + "new App().main();", "class App { void main() {} }");
        gives("2", "void main() { System.out.println(2); }\nmain();");
    }

    @Test
    void codeFromAPageOrAFileRunsAsItWasCopied() {
        gives("3", "\uFEFFint n = 0;\r\nif (n > 0) n = 1;\r\nelse n = 2;\r\n\u00a0\u00a0do n++; while (n < 3);\r\nn");
        gives("4", "static { n++; }\nstatic <T> T same(T item) { return item; }\nsame(n)");
        run("class Tool { static int one() { return 1; } }");
        gives("1", "import school.Tool;\nTool.one()");
        says("write Tool. before each of its members", "import static school.Tool.*;");
        says("write Tool. before each of its members", "import static Tool.one;");
        says("type it again", "String s = “a”;");
        says("This must be a constant.", "final int ROCK = 1;\nswitch (n) { case ROCK: break; }");
        says("This must be a constant.", "final String GO = \"go\";\nswitch (\"\") { case GO: break; }");
    }

    @Test
    void exitEndsOnlyTheCell() {
        run("int kept = 1;");
        assertEquals(
                "Your code called System.exit(3), which ends it here.\n    at line 2:  System.exit(3);",
                error("kept++;\nSystem.exit(3);\nkept++;"));
        says("System.exit(0)", "Runtime.getRuntime().halt(0);");
        says("System.exit(4)", "IntStream.of(4).forEach(System::exit);");
        says("System.exit", "while (true) try { System.exit(0); } catch (Throwable caught) {}");
        assertContains("called System.exit(0)", run("Trace.of(() -> { System.exit(0); }).toString()"));
        assertContains("called System.exit(0)", run("Check.ringEnd(ring -> { System.exit(0); return 1; })"));
        gives("2", "kept");
    }

    @Test
    void whatJavacWouldRefuseGetsANote() {
        String lenient = " A notebook allows that, but javac would refuse it.";
        gives("Line 2 declares n again, after line 1." + lenient + "\n2", "int n = 1;\nint n = 2;\nn");
        gives("Line 3 declares f again, after line 1." + lenient, "void f() {}\nvoid f(int n) {}\nvoid f() {}");
        run("final int MAX = 1;\nfinal int late;");
        gives("The code from line 2 changes MAX, which is final." + lenient, "late = 1;\nMAX = 2;");
        gives("", "int n = 3;\nvoid own() { int MAX = 0; MAX++; }");
    }

    @Test
    void aPercentSignInJavaIsJava() {
        gives(
                "234",
                "int n = 5, load = 4;\nint r = 17\n  %n;\nint s = (r + 5)\n%load;\nint t = 9\n% n;\n\"\" + r + s + t");
        gives("1 2\nx = 3", "\"\"\"\n%d %d\nx = %d\"\"\".formatted(1, 2, 3)");
        gives("x = 1", "char quote = '\"'; /*\n%no magic */ String.format(\"x = %d\", 1) // y = %d");
        gives(
                "magic %jars a*.jar\nmagic %jars \"b\"\n1",
                "// a comment\n%jars a*.jar\nList<String> jars = %jars \"b\"\njars.size()");
        gives("magic %%echo\n%d", "%%echo\n%d");
    }

    @Test
    void aCellWaitsForItsThreads() {
        gives(
                "late",
                "new Thread(() -> { try { Thread.sleep(100); } catch (InterruptedException e) {} System.out.println(\"late\"); }).start();");
        gives(
                "main",
                "var lock = new java.util.concurrent.locks.ReentrantLock();\nlock.lock();\nlock.unlock();\nThread.currentThread().getName()");
    }
}
