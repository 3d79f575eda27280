package gridwalk.cell;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A trace changes no result, and shows at each step the values that the untraced program has there. */
class TraceTruthTest extends CellsTestBase {
    private static final int PROGRAMS = 12;
    private static final int STATEMENTS = 40;

    private static final String DECLARATIONS = """
            int total, comparisons;
            class Node { int value; Node next; static int made; Node(int value, Node next) { this.value = value; this.next = next; } }
            class Leaf extends Node { Leaf() { super(0, null); made++; } }
            interface Taker { Integer take(); }
            String show(Object value) {
                if (value instanceof Node node) return "{value=" + node.value + ", next=" + show(node.next) + "}";
                if (value instanceof java.awt.Point point) return "{x=" + point.x + ", y=" + point.y + "}";
                return Arrays.deepToString(new Object[] {value}).replaceAll("^.|.$", "");
            }
            void elsewhere(Runnable code) throws Exception { Thread thread = new Thread(code); thread.start(); thread.join(); }
            """;

    private static final List<String> VARIABLES =
            List.of("total", "row", "board", "list", "queue", "recent", "text", "node", "point", "zero", "word");

    private static final String OPENING = """
                total = comparisons = 0;
                int[] row = {3, 1, 2};
                int[][] board = {row, {4}, {5, 6, 7}};
                List<Integer> list = new ArrayList<>(List.of(2, 1, 3)), onRow = com.google.common.primitives.Ints.asList(row);
                Deque<Integer> queue = new ArrayDeque<>(List.of(1, 2, 3));
                Map<Integer, Integer> recent = new LinkedHashMap<>(4, 1, true);
                TreeSet<Integer> sorted = new TreeSet<>((a, b) -> { comparisons++; return a - b; });
                SortedSet<Integer> view = sorted.headSet(5);
                StringBuilder text = new StringBuilder();
                Node node = new Node(1, new Node(2, null));
                var point = new java.awt.Point();
                double zero = 0;
                String word = "";
                java.util.function.Supplier<Integer> supplier = queue::poll;
                Taker taker = queue::pollLast;
                Iterator<Integer> lazy = Stream.iterate(0, i -> i + 1).peek(queue::add).iterator();
            """;

    /** In each, # stands for a digit and @ for an index. */
    private static final List<String> MOVES = List.of(
            "row[@] += #;",
            "board[@] = board[@];",
            "board[1] = row.clone();",
            "Arrays.fill(board[@], #);",
            "Arrays.sort(row);",
            "Collections.reverse(Arrays.asList(board));",
            "onRow.set(@, #);",
            "list.add(#);",
            "list.subList(0, 1).replaceAll(i -> i + #);",
            "list.sort((a, b) -> { total++; return b - a; });",
            "list.forEach(queue::addFirst);",
            "supplier.get();",
            "taker.take();",
            "lazy.next();",
            "recent.put(@, #);",
            "recent.get(@);",
            "recent.getOrDefault(@, 0);",
            "recent.entrySet().forEach(entry -> entry.setValue(#));",
            "sorted.add(#);",
            "total += view.size();",
            "text.append(' ').append(#);",
            "node.next = new Node(#, node.next);",
            "node.next.value++;",
            "node.next = new Leaf();",
            "point.translate(#, 1);",
            "point.x = #;",
            "zero = -zero;",
            "word = \"  \" + word + #;",
            "elsewhere(() -> total = #);",
            "elsewhere(() -> { node.value = #; row[@] = #; });",
            "elsewhere(queue::clear);",
            "IntStream.range(0, 3).parallel().forEach(i -> row[i] = #);",
            "try { list.removeIf(i -> 1 / (i - i) > 0); } catch (ArithmeticException e) { total--; }",
            "try { list.forEach(list::add); } catch (ConcurrentModificationException e) {}");

    private static String program(String name, Random random) {
        String now = VARIABLES.stream().map(each -> "show(" + each + ")").collect(joining(" + ' ' + "));
        String body = IntStream.range(0, STATEMENTS)
                .mapToObj(unused -> MOVES.get(random.nextInt(MOVES.size()))
                        .chars()
                        .mapToObj(c -> c == '#'
                                ? "" + random.nextInt(10)
                                : c == '@' ? "" + random.nextInt(3) : Character.toString(c))
                        .collect(joining("", "", "\nif (truth != null) truth.add(" + now + ");\n")))
                .collect(joining());
        return "int " + name + "(List<String> truth) throws Exception {\n" + OPENING + body
                + "return 1000 * total + comparisons;\n}";
    }

    @Test
    void generatedProgramsGiveTheSameResultAndShowTheTrueValues() {
        run(DECLARATIONS + """
                String firstLie(Trace<Integer> trace, int result, List<String> truth, String... names) {
                    if (trace.result() != result) return trace.result() + " traced, and " + result + " untraced";
                    Iterator<String> due = truth.iterator();
                    for (int index = 0; index < trace.length(); index++) {
                        Trace.Step step = trace.step(index);
                        if (!step.source().startsWith("if (truth")) continue;
                        String shown = Stream.of(names).map(name -> show(step.variables().get(name))).collect(Collectors.joining(" "));
                        String real = due.next();
                        if (!shown.equals(real)) return trace.step(index - 1).source() + "\\n" + shown + "\\n" + real;
                    }
                    return due.hasNext() ? "a step is missing" : "none";
                }""");
        Random random = new Random(22);
        for (int number = 0; number < PROGRAMS; number++) {
            String name = "program" + number;
            run(program(name, random));
            gives("none", """
                    List<String> truth = new ArrayList<>();
                    firstLie(Trace.of(() -> %s(null)), %1$s(truth), truth, "%s")""".formatted(name, String.join("\", \"", VARIABLES)));
        }
    }
}
