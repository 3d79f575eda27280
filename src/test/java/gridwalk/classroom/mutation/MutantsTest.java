package gridwalk.classroom.mutation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.classroom.mutation.Mutants.Mutant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MutantsTest {
    private static List<String> changesOf(String statement) {
        return Mutants.of("void f(int a, int b, long c, boolean p, int[] xs) {\n" + statement + "\n}").stream()
                .filter(mutant -> mutant.line() == 2)
                .map(Mutant::after)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            p = a < b;                   # p = a <= b;
            a = a * b;                   # a = a + b;
            p = p && a > 0;              # p = p || a > 0;
            p = p && a > 0;              # p = p;
            a = a - 1;                   # a = a;
            a += b;                      # a = b;
            p &= a > 0;                  # p = a > 0;
            a++;                         # a--;
            a = 7;                       # a = 8;
            a = b - 0;                   # a = b - (-1);
            a = -1;                      # a = 1;
            a = -b;                      # a = b;
            p = !p;                      # p = p;
            p = true;                    # p = false;
            if (p) a++;                  # if (!(p)) a++;
            if (p) a++;                  # if (false) a++;
            while (p) a++;               # if (p) a++;
            a++; b++;                    # b++;
            a = Math.min(a, b);          # a = Math.max(a, b);
            a = Math.floorMod(a - 1, b); # a = ((a - 1) % b);
            a = Math.abs(b);             # a = b;
            xs = xs.clone();             # xs = xs;
            xs[a] = 1;                   # xs[b] = 1;
            c = (long) a * b;            # c = (int) a * b;
            """)
    void makesTheSlip(String statement, String slip) {
        List<String> changes = changesOf(statement);
        assertTrue(changes.contains(slip), changes.toString());
    }

    @Test
    void takesOnlyVariablesOfTheSameTypeThatAreInScope() {
        List<String> changes = changesOf("{ int gone; } g(a); int later;");
        assertEquals(List.of("{ int gone; }  int later;", "{ int gone; } g(b); int later;"), changes);
    }

    @Test
    void givesTheLineAndTheWholeSource() {
        String source = "import java.util.*;\n\nboolean f() {\n    return %s; // 1 + 2\n}";
        assertEquals(
                List.of(new Mutant(4, "return true; // 1 + 2", "return false; // 1 + 2", source.formatted(false))),
                Mutants.of(source.formatted(true)));
    }
}
