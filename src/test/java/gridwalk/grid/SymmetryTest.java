package gridwalk.grid;

import static gridwalk.Fixtures.assertRefused;
import static gridwalk.Fixtures.grid;
import static gridwalk.Fixtures.shuffled;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SymmetryTest {
    @ParameterizedTest
    @CsvSource({
        "IDENTITY, 1 2 3 / 4 5 6",
        "ROTATE_90, 4 1 / 5 2 / 6 3",
        "ROTATE_180, 6 5 4 / 3 2 1",
        "ROTATE_270, 3 6 / 2 5 / 1 4",
        "FLIP_LEFT_RIGHT, 3 2 1 / 6 5 4",
        "FLIP_TOP_BOTTOM, 4 5 6 / 1 2 3",
        "FLIP_DIAGONAL, 1 4 / 2 5 / 3 6",
        "FLIP_ANTIDIAGONAL, 6 3 / 5 2 / 4 1"
    })
    void movesARectangle(Symmetry symmetry, String image) {
        assertEquals(grid(image), symmetry.apply(grid("1 2 3 / 4 5 6")));
    }

    @Test
    void emptyCellsStayEmptyAndNumbersStayNumbers() {
        assertEquals(
                grid("0 -1 / 1 9").emptyWhere(9),
                Symmetry.ROTATE_90.apply(grid("-1 9 / 0 1").emptyWhere(9)));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 8})
    void allEightImagesShareFreniclesForm(int n) {
        Grid square = Grid.square(shuffled(n * n, new Random(n)));
        Grid form = Symmetry.standardForm(square);
        assertEquals(8, Set.copyOf(Symmetry.all(square)).size());
        assertTrue(Symmetry.all(square).contains(form));
        assertTrue(form.get(0, 1) < form.get(1, 0));
        for (Grid image : Symmetry.all(square)) {
            assertEquals(form, Symmetry.standardForm(image));
            assertTrue(form.get(0, 0) <= image.get(0, 0));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 1 2 / 1 5 1 / 1 3 1", "-1 9 / 9 -1", "3 1 / 2 2 / 1 3"})
    void repeatsEmptyCellsAndRectanglesHaveOneFormToo(String board) {
        Grid grid = grid(board).emptyWhere(9);
        for (Grid image : Symmetry.all(grid)) {
            assertEquals(Symmetry.standardForm(grid), Symmetry.standardForm(image));
        }
    }

    @Test
    @SuppressWarnings("NullAway")
    void refusesNull() {
        assertRefused("grid = null", () -> Symmetry.standardForm(null));
    }
}
