package gridwalk.cell;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** A compile error names its line and says something true. */
class HintsTest extends CellsTestBase {
    @Test
    void aMisspeltNameGetsTheNearest() {
        assertEquals("""
                Line 2: Java finds no totl here. Did you mean total?
                    total = 1; total += totl + 1;
                                        ^^^^
                cannot find symbol
                  symbol:   variable totl""", error("int total = 0;\n  total = 1; total += totl + 1;"));
        says("Did you mean index?", "for (int index = 0; index < 1; index++) total += indx;");
        says("Did you mean square?", "Magic.sqare(3)");
        says("Java finds no class Gird here. Did you mean Grid?", "Gird h = null;");
        says("Did you mean System?", "system.out.println(1);");
        says("Did you mean length( )?", "\"a\".length");
        says("Did you mean length without the ( )?", "new int[1].length()");
        says("Java finds no grid here. Is it spelt", "grid.length");
        says("Java finds no zebra here. Is it spelt", "zebra + 1");
        says(
                "Line 3: Java finds no postion here. Did you mean position?",
                "\nint slip(int position) {\n  return postion;\n}\nCheck.wrap((p, s, m) -> slip(p))");
        assertContains(
                "Line 2: Java finds no class Zebra here.",
                run("void zoo() {\n  Object o = new Zebra();\n  o = new Zebra();\n}"));
    }

    @Test
    void whatIsMissingIsNamed() {
        says("it needs an import: import org.knowm.xchart.XYChartBuilder;", "new XYChartBuilder()");
        says("import java.time.LocalDate;", "LocalDate.now()");
        says("No library in this notebook has the package org.nothing.", "import org.nothing.*;");
        says("No library in this notebook has the package edu.school.", "import edu.school.Turtle;");
        says("Java has no package java.utils.", "import java.utils.Scanner;");
    }

    @Test
    void whatIsLeftOpenIsFound() {
        says("The { in line 2 is never closed", "int total = 1;\nvoid a() {\n  total++; // }\n");
        says("A } is missing. Is it the one for the { in line 2?", "void a() {\n  if (total > 0) {\n    total++;\n}");
        says("The ( in line 2 is still open at the } in line 4.", "void a() {\n  if (total > 0 {\n  }\n}");
        says("The } in line 3 has nothing to close.", "void a() {\n}\n}");
        says("The /* in line 2 is never closed", "\n/* total");
        says("The code stops in the middle of a statement.", "total +");
    }

    @Test
    void ourOwnCallsAreExplained() {
        String slider = "Live.show(Live.slider(\"k\", 1, 5, 1), k -> ";
        says("Does the lambda give back a value?", slider + "{ System.out.println(k); })");
        says("Does the lambda give back a value?", slider + "System.out.println(k))");
        says("Check.todo() only stands in for an answer", "int f(int x) { return Check.todo(x); }");
        says("Put () -> before it", "Trace.of(Math.abs(1))");
        says("the right number of arguments", "Magic.constant()");
    }

    @Test
    void theOtherUsualErrorsAreExplained() {
        run("int total = 0;\nString kind(long n) { return \"\"; }");
        says("Line 3: Java sees a way to reach this } without a return.", "int a(int x) {\n  if (x > 1) return 1;\n}");
        says("Line 2: Is a ; missing here?", "void a() {\n  int x = 1\n  int y;\n}");
        says("Line 1: Is a ; missing here?", "int x = 1\nint y = 2;");
        says("This gives a value of type String, where the type int is needed.", "int q = \"a\";");
        says("This gives a value of type double, where the type int is needed.", "int q = 1.5;");
        says("Did you mean ==", "if (total = 1) {}");
        says("Did you mean ==", "if (total % 2 = 0) {}");
        says("Should a value follow this return?", "int a() { return; }");
        says("the right number of arguments", "String late() { return kind(1, 2); }\nlate()");
        says("before this variable has a value", "void a() { int x; x++; }");
        says("This else has no if.", "void a() { if (true); {} else {} }");
        says("nothing is done with it", "void a() { total == 1; }");
        says("This can never run.", "void a() { return; total++; }");
        says("no closing", "String q = \"abc;");
        says("Single quotes hold one character.", "String q = 'abc';");
        says("no dot can follow it", "total.size()");
        says("Only an array takes [ ].", "total[0]");
        says("cannot join these two types", "1 < total < 3");
        says("a local variable that changes", "for (int i = 0; i < 1; i++) { Runnable run = () -> kind(i); }");
        says("This belongs to an object", "String.length()");
        says("Write Integer in place of int.", "ArrayList<int> numbers = new ArrayList<>();");
        says("A list is not an array", "int[] a() { List<Integer> found = new ArrayList<>(); return found; }");
        says("Put it inside its class", "boolean equals(int[] a, int[] b) { return true; }");
        says("a command of the jshell tool", "/vars");
        says("a command for a terminal", "javac Hello.java");
        says("Line 2: Do two imports both offer Date?", "import java.sql.*;\nDate today = null;");
    }
}
