package gridwalk.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.function.BiConsumer;

/** A teacher's solution, whose shuffled lines are put in order in JupyterLab and on the site. */
final class Puzzles {
    static final String SOLUTION = """
            String twice(String text) {
                text += "<b>$1 &amp; $2</b>";
                text += text;
                text += text;
                return text;
            }
            """;

    /** Its second solution is too short for a puzzle. */
    static final String CELL = """
            <details><summary>Hint 1</summary>

            Add.

            </details>
            <details><summary>Solution</summary>

            ```java
            %s```

            </details>
            <details><summary>Solution</summary>

            ```java
            int one() {
                return 1;
            }
            ```

            </details>""".formatted(SOLUTION);

    private Puzzles() {}

    static Locator rows(Page page) {
        return page.locator(".gw-puzzle-lines button");
    }

    /** Sorts the open puzzle with a move that takes a line up from one index to another. */
    static void solve(Page page, BiConsumer<Integer, Integer> move) {
        assertThat(page.locator(".gw-puzzle").locator("..").locator("summary"))
                .hasText(new String[] {"Hint 1", "Put the lines in order", "Solution", "Solution"});
        List<String> lines = SOLUTION.lines().toList();
        assertNotEquals(lines, rows(page).allTextContents());
        assertThat(page.locator(".gw-puzzle-solved")).hasCount(0);
        for (int to = 0; to < lines.size(); to++) {
            List<String> rest = rows(page).allTextContents().subList(to, lines.size());
            move.accept(to + rest.lastIndexOf(lines.get(to)), to);
        }
        assertEquals(lines, rows(page).allTextContents());
        assertThat(page.locator(".gw-puzzle [role=status]")).containsText("That is the solution's order.");
    }
}
