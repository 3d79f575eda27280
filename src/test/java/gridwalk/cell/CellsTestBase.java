package gridwalk.cell;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import gridwalk.cell.text.Script;
import gridwalk.runtime.Agent;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;

/** Gives each test a notebook that has run the set-up line, in this JVM. Its cells are numbered from 1. */
@Tag("evaluator")
abstract class CellsTestBase implements Host {
    private final PrintStream terminal = System.out;
    private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
    private int count;

    Evaluator evaluator;

    @BeforeEach
    void start() {
        Agent.install(ByteBuddyAgent.install());
        System.setOut(new PrintStream(shown, true, StandardCharsets.UTF_8));
        evaluator = new Evaluator(this, getClass().getClassLoader(), List.of());
        evaluator.importGridwalk();
    }

    @AfterEach
    void stop() {
        System.setOut(terminal);
        evaluator.close();
        System.gc(); // This unloads the classes of earlier tests' cells, which every trace would rewrite too.
    }

    /** Runs the cell with this id, and returns what it printed, its notes and its value. */
    String run(Object cellId, String code) {
        return run(new Script(code, "cell [" + ++count + "]", cellId, true));
    }

    /** Runs a new cell. */
    String run(String code) {
        return run(new Object(), code);
    }

    String run(Script cell) {
        shown.reset();
        evaluator.run(cell);
        return evaluator.plain(shown.toString(StandardCharsets.UTF_8)).strip();
    }

    void gives(String text, String code) {
        assertEquals(text, run(code), code);
    }

    /** Runs the cell with this id, which must fail, and returns its error. */
    String error(Object cellId, String code) {
        String error =
                assertThrows(CellFailure.class, () -> run(cellId, code), code).getMessage();
        assertLacks("JShell", error);
        assertLacks("do_it", error);
        return error;
    }

    String error(String code) {
        return error(new Object(), code);
    }

    void says(String words, String code) {
        assertContains(words, error(code));
    }

    @Override
    public Object magic(String text) {
        System.out.println("magic " + text);
        return List.of(text);
    }

    @Override
    public void show(Object value) {
        System.out.println(value);
    }

    @Override
    public void note(String sentences) {
        System.out.println(sentences);
    }
}
