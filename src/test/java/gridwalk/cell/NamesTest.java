package gridwalk.cell;

import static gridwalk.Fixtures.assertContains;

import org.junit.jupiter.api.Test;

/** A student's own names win over those that the set-up line brings. */
class NamesTest extends CellsTestBase {
    @Test
    void aClassMayHaveAnyName() {
        run("Table before = Table.create(\"t\");\nPath file = Path.of(\"a\");\nPoint corner = new Point(1, 2);");
        gives("", "class Table { int legs = 4; }\nrecord Path(int n) {}\nclass XYChart {}\nclass Point {}");
        gives(
                "4 Path[n=1] t a 2",
                "new Table().legs + \" \" + new Path(1) + \" \" + before.name() + \" \" + file + \" \" + corner.y()");
        gives("3", "class List { int size = 3; }\nclass Check {}\nnew List().size");
        evaluator.importGridwalk();
        gives("4", "new Table().legs");
    }

    @Test
    void theLaterOfAClassAndAnImportWins() {
        run("import java.util.Stack;");
        gives("mine", "class Stack { String owner = \"mine\"; }\nnew Stack().owner");
        gives(
                "This import takes the place of the notebook's own Stack.\n[]",
                "import java.util.Stack;\nnew Stack<String>()");
    }

    @Test
    void aWildcardWinsOverOursAndOursStayForOtherNames() {
        run("Point ours = new Point(1, 2);\nPath file = Path.of(\"a\");");
        run("import java.awt.*;\nimport javax.sound.sampled.*;");
        gives(
                "java.awt.Point javax.sound.sampled.Line 2 15",
                "Point.class.getName() + \" \" + Line.class.getName() + \" \" + ours.y() + \" \" + Magic.constant(3)");
        gives("0", "record Point() {}\nPoint.class.getRecordComponents().length");
        says("Do two imports both offer List?", "List<String> names = null;");
    }

    @Test
    void aLaterWildcardBreaksNoEarlierCode() {
        run("int size(List<String> words) { return words.size(); }");
        gives("1", "import java.awt.*;\nsize(List.of(\"a\"))");
        gives("3.0", "import static java.lang.Math.PI;\ndouble PI = 3;\nPI");
    }

    @Test
    void aMethodMayNameAClassBeforeItIsDeclared() {
        assertContains(
                "Line is now gridwalk.magic.Line",
                error("int size(Line line) { Line other = new Line(); return line.n; }"));
        error("int twice(Cell cell) { return 2 * cell.n; }");
        gives(
                "3 8",
                "class Line { int n = 3; }\nclass Cell { int n = 4; }\nsize(new Line()) + \" \" + twice(new Cell())");
    }
}
