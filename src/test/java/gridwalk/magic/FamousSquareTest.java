package gridwalk.magic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FamousSquareTest {
    @ParameterizedTest
    @CsvSource({
        "LO_SHU,          15,  true,  true,  false, 0",
        "DURER,           34,  true,  true,  false, 0",
        "KHAJURAHO,       34,  true,  false, true,  0",
        "SAGRADA_FAMILIA, 33,  false, false, false, 0",
        "FRANKLIN,        260, true,  false, false, 2"
    })
    void hasThePropertiesItIsKnownFor(
            FamousSquare square, long sum, boolean normal, boolean associative, boolean pandiagonal, int failing) {
        MagicReport report = Magic.report(square.grid());
        assertEquals(sum, report.target());
        assertEquals(normal, report.isNormal());
        assertEquals(associative, report.isAssociative());
        assertEquals(pandiagonal, report.isPandiagonal());
        assertEquals(failing, report.failingLines().size());
    }
}
