package gridwalk.cell;

import static gridwalk.Fixtures.assertContains;

import org.junit.jupiter.api.Test;

/** Checks on a cell's own objects, the steps that their verdicts open on, and a student's own tests. */
class ObjectChecksTest extends CellsTestBase {
    private void shows(String code, String... parts) {
        String verdict = run(code);
        for (String part : parts) {
            assertContains(part, verdict);
        }
    }

    @Test
    void objectsAreCopiedAndComparedByStructure() {
        run("""
                class Node { int value; Node next; Node(int value, Node next) { this.value = value; this.next = next; } }
                Node list(int length) { Node head = null; while (length > 0) head = new Node(length--, head); return head; }
                Node reverse(Node head) {
                    Node done = null;
                    while (head != null) { Node rest = head.next; head.next = done; done = head; head = rest; }
                    return done;
                }
                Node ring(int length) { Node last = new Node(0, null), first = last; while (--length > 0) first = new Node(0, first); return last.next = first; }
                Stream<Arguments> lists() { return IntStream.of(1, 2, 3, 50_000).mapToObj(length -> Arguments.of(list(length))); }
                var reversal = Exercise.of(List.of("head"), lists(), in -> reverse(in.get(0, Node.class)));
                var rings = Exercise.of(List.of("n"), Stream.of(Arguments.of(2)), in -> ring(in.number(0)));""");
        shows("reversal.check(in -> reverse(in.get(0, Node.class)))", "✓ Right");
        shows(
                "reversal.check(in -> { Node done = reverse(in.get(0, Node.class)); if (done.next != null) done.next.value = 7; return done; })",
                "For head as below, your method gave a wrong answer. The first difference is at .next.value: 7 instead of 1.");
        shows("rings.check(in -> ring(2))", "✓ Right");
        shows("rings.check(in -> ring(4))", "The first difference is at .next.next: it leads to another Node(0).");
        gives(
                "2",
                "rings.check(in -> ring(1)).html().split(\"gw-player\")[0].split(\"Objects, with an arrow\").length - 1");
        shows("""
                Exercise.judgedBy(List.of("head"), lists(), Node.class,
                        (in, found) -> found == in.get(0, Node.class) ? Optional.empty() : Optional.of("Another node."))
                    .check(in -> in.get(0, Node.class))""", "✓ Right");
    }

    @Test
    void aVerdictOpensOnTheLineThatMatters() {
        shows("""
                int[] myNext(int[] items) {
                    int[] a = items;
                    a[0] = a[0];
                    if (a.length > 1) a[0] = a[1];
                    return a;
                }
                Check.next(items -> myNext(items))""", "Line 4, in myNext, is the first to change the input. items and a are one array.");
        shows("""
                int[] myPrimes(int limit) {
                    List<Integer> found = new ArrayList<>();
                    for (int n = 2; n <= Math.min(limit, 6); n++)
                        if (n < 4 || n == 5) found.add(n);
                    int[] copy = new int[found.size()];
                    for (int i = 0; i < copy.length; i++)
                        copy[i] = found.get(i);
                    return copy;
                }
                Check.primes(limit -> myPrimes(limit))""", "Line 3, in myPrimes, is where the loop ended.");
    }

    @Test
    void aCellsTestsRunOnJunit() {
        shows(
                """
                int half(int n) { return n / 2; }
                class HalfTest {
                    int four;
                    @BeforeEach void set() { four = 4; }
                    @Test void even() { assertEquals(2, half(four)); }
                    @Test void odd() {
                        assertEquals(3, half(four + 1));
                    }
                    @Test void zero() throws Exception { assertThrows(ArithmeticException.class, () -> half(0)); }
                    @org.junit.jupiter.api.Disabled @Test void later() {}
                }
                Check.tests(HalfTest.class)""",
                "2 of 4 tests failed",
                "JUnit skipped 1.",
                "odd: expected: <3> but was: <2>",
                "zero: Expected",
                "Line 7, in odd, threw");
        shows(
                "class None { void plain() {} }\nCheck.tests(None.class)",
                "○ Not attempted. None has no test that runs.");
        shows("class Shy { @Test private void hidden() {} }\nCheck.tests(Shy.class)", "JUnit does not run hidden.");
        run("""
                java.util.function.IntUnaryOperator version;
                int twice(int n) { return version.applyAsInt(n); }
                var hunt = BugHunt.<java.util.function.IntUnaryOperator>of(each -> version = each, n -> 2 * n)
                        .withBug("It squares n.", n -> n * n).withBug("It gives 0.", n -> 0);""");
        String test = "class T { @Test void one() { assertEquals(%d, twice(%d)); } }\nhunt.check(T.class)";
        shows(test.formatted(4, 2), "catch 1 of 2 faulty versions. This one passes them all. It squares n.");
        shows(test.formatted(9, 3), "Tests must pass the right code. 1 of 1 test failed: one.");
        shows(test.formatted(6, 3), "✓ Right");
        gives("10", "twice(5)");
    }
}
