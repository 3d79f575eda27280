package gridwalk.classroom.runner;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import gridwalk.classroom.shared.Refusal;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class CompilerThreadsTest {
    private static final int NO_LIMIT = Integer.MAX_VALUE;

    @Test
    void aCompilerThatNeverEndsIsLeftBehindAndTheNextOneRuns() throws Exception {
        CompletableFuture<String> never = new CompletableFuture<>();
        assertContains("had not compiled after 0 seconds", refusalOf(never::join, 0));
        assertEquals("next", CompilerThreads.call(() -> "next", NO_LIMIT));
        never.complete("");
    }

    @Test
    void aCrashOfTheCompilerIsNamed() {
        Callable<String> crash = () -> {
            throw new StackOverflowError();
        };
        assertEquals("the compiler failed on it: java.lang.StackOverflowError", refusalOf(crash, NO_LIMIT));
    }

    private static String refusalOf(Callable<String> compiling, int seconds) {
        return assertThrows(Refusal.class, () -> CompilerThreads.call(compiling, seconds))
                .reason();
    }
}
