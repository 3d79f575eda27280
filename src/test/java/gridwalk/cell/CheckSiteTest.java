package gridwalk.cell;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.exercise.internal.Checked;
import gridwalk.notebook.internal.room.CheckSite;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a room is told of a check. */
class CheckSiteTest extends CellsTestBase {
    private final List<String> heard = new ArrayList<>();

    @AfterEach
    void stopListening() {
        Checked.setListener(checked -> {});
    }

    private void isHeardAs(String expected, String code) {
        heard.clear();
        run(code);
        assertEquals(List.of(expected), heard, code);
    }

    @Test
    void anExerciseIsKnownByTheStudentsMethod() {
        run("""
                int twice(int n) { return 2 * n; }
                int mine(int n) { return n * n; }
                class Box { int n; Box(int n) { this.n = n; } int get() { return 2 * n; } static int of(int n) { return n; } }
                Exercise<Integer> make() { return Exercise.of(List.of("n"), Stream.of(Arguments.of(3)), in -> 6); }
                var own = make();
                Verdict helper(java.util.function.IntUnaryOperator f) { return own.check(in -> f.applyAsInt(in.number(0))); }""");
        Checked.setListener(finding -> {
            Checked checked = finding.get();
            heard.add(CheckSite.ofCaller().exercise() + "(" + checked.input() + ") " + checked.result());
        });
        isHeardAs("mine(3) gave 9", """
                int before = twice(1);
                Exercise.of(List.of("n"), Stream.of(Arguments.of(3)), in -> twice(in.number(0)))
                    // .check(in -> other())
                    .check(in -> Math.abs(mine(in.number(0))))""");
        isHeardAs("Box.get() ", "own.check(in -> new Box(in.number(0)).get())");
        isHeardAs("Box.of(3) gave 3", "own.check(in -> Box.of(in.number(0)))");
        isHeardAs("Box.of(3) gave 3", "helper(Box::of)");
        isHeardAs("own.check(3) threw ArithmeticException: / by zero.", "own.check(in -> 1 / (in.number(0) - 3))");
        isHeardAs("Check.ringEnd() ", "Check.ringEnd(ring -> (2 * ring + 1) * (2 * ring + 1))");
        isHeardAs("Check.ringEnd() ", "Check.ringEnd(ring -> Check.todo())");
    }
}
