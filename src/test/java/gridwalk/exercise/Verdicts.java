package gridwalk.exercise;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

/** Assertions on what a check says. */
final class Verdicts {
    private Verdicts() {}

    static void assertRight(Verdict verdict) {
        assertEquals(Verdict.Status.RIGHT, verdict.status(), verdict::text);
    }

    static void assertWrong(String advice, Verdict verdict) {
        assertEquals(Verdict.Status.WRONG, verdict.status(), verdict::text);
        assertContains(advice, verdict.text());
    }
}
