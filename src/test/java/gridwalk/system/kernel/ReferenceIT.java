package gridwalk.system.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.PublicApi;
import gridwalk.knight.Walk;
import gridwalk.knight.Walker;
import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import gridwalk.system.Project;
import gridwalk.system.Reference;
import gridwalk.view.Show;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps docs/reference.md true and complete. */
class ReferenceIT {
    @TempDir
    Path scratch;

    @Test
    void everyExampleRuns() throws Exception {
        List<String> examples = Reference.examples(Project.ORIGINAL);
        assertTrue(examples.size() > 50);
        CellResult.assertClean(Kernel.runInShared(examples));
    }

    @Test
    void everyCallHasAnExample() throws Exception {
        Calls calls = new Calls(Reference.examples(Project.ORIGINAL), scratch);
        List<String> missing = PublicApi.types().stream()
                .flatMap(type -> calls.missedIn(type).stream())
                .toList();
        assertEquals("", String.join("\n", missing), "docs/reference.md has no example of these");
    }

    @Test
    void anExampleCountsOnlyForItsOwnTypeAndOverload() throws Exception {
        Calls calls = new Calls(List.of("Show.plot(Walker.knight().walk()); \"text\".length() + 1"), scratch);
        assertFalse(calls.missedIn(Walker.class).contains("Walker.walk()"));
        assertFalse(calls.missedIn(Show.class).contains("Show.plot(Walk)"));
        assertTrue(calls.missedIn(Show.class).contains("Show.plot(int[],int[])"));
        assertTrue(calls.missedIn(Walk.class).contains("Walk.length()"));
    }
}
