package gridwalk.notebook.internal.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.view.Picture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class RenderingTest {
    private record Own(Supplier<String> markup, Supplier<String> words) implements Picture {
        @Override
        public String html() {
            return markup.get();
        }

        @Override
        public String text() {
            return words.get();
        }
    }

    private static String shown(Object value) {
        return Rendering.of(() -> value, () -> "").text();
    }

    private static String fail() {
        throw new IllegalStateException("no");
    }

    private static String descend(int depth) {
        return depth < 0 ? "" : descend(depth + 1) + depth;
    }

    @Test
    void aPictureThatFailsGivesAMessage() {
        String threw = "Your picture threw IllegalStateException: no.";
        assertEquals(threw, shown(new Own(RenderingTest::fail, () -> "")));
        assertEquals(threw, shown(new Own(() -> "", RenderingTest::fail)));
        assertTrue(shown(new Own(() -> descend(0), () -> "")).startsWith("Your picture overflowed the stack"));
        assertTrue(shown(new Own(() -> "", () -> descend(0))).startsWith("Your picture overflowed the stack"));
        assertTrue(shown(new Own(() -> null, () -> "")).startsWith("Your picture's html() returned null"));
        assertTrue(shown(new Own(() -> "", () -> null)).startsWith("Your picture's text() returned null"));
    }

    @Test
    void aValueWhoseTextFailsGivesAMessage() {
        Object value = new Object() {
            @Override
            public String toString() {
                return fail();
            }
        };
        assertEquals("Drawing your value threw IllegalStateException: no.", shown(value));
    }

    @Test
    void printedTextStandsAboveTheValueOrTheFailure() {
        assertEquals("said\nvalue", Rendering.of(() -> "value", () -> "said\n").text());
        assertEquals(
                "said\nYour code threw IllegalStateException: no.",
                Rendering.of(RenderingTest::fail, () -> "said").text());
    }

    @Test
    void nullIsShownOnlyIfNothingWasPrinted() {
        assertEquals("said\n", Rendering.of(() -> null, () -> "said").text());
        assertEquals("null", Rendering.of(() -> null, () -> "").text());
    }

    @Test
    void printedTextStaysText() {
        String html = Rendering.of(() -> 1, () -> "<script>").html();
        assertTrue(html.contains("&lt;script&gt;"));
        assertFalse(html.contains("<script"));
    }

    @Test
    void printedTextIsCutAfterTenThousandCharacters() {
        String most = "x".repeat(10_000);
        assertEquals(most + "\nvalue", Rendering.of(() -> "value", () -> most).text());
        assertEquals(
                most + "…\nOnly the first 10,000 characters that were printed are shown.\nvalue",
                Rendering.of(() -> "value", () -> most + "y").text());
    }
}
