package gridwalk.cell.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.Iterables;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FragmentTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', emptyValue = "", textBlock = """
            import static java.lang.Math.*;               | IMPORT     | ''
            sealed interface Form permits Dot {}          | TYPE       | Form
            record Pair(int a, int b) {}                  | TYPE       | Pair
            public static <T> T[] same(T[] items) { return items; } | METHOD | same
            @Deprecated int old() { return oops }         | METHOD     | old
            var text = "int literal;"                     | VARIABLE   | text
            Map<String, List<int[]>> one = null, two[];   | VARIABLE   | one two
            for (int i = 0; i < 3; i++) sum(i);           | STATEMENT  | ''
            outer: while (true) break outer;              | STATEMENT  | ''
            assert sum(2) == 3;                           | STATEMENT  | ''
            { int local = 0; }                            | STATEMENT  | ''
            sum(3)                                        | EXPRESSION | ''
            Show.plot(Walker.knight().walk());            | EXPRESSION | ''
            new Walker() { int one() { return 1; } }      | EXPRESSION | ''
            low < high                                    | EXPRESSION | ''
            Check.class == null                           | EXPRESSION | ''
            total = sum(3);                               | EXPRESSION | ''
            """)
    void eachKindIsKnownWithWhatItDeclares(String code, Fragment.Kind kind, String names) {
        Fragment only = Iterables.getOnlyElement(Fragment.allIn(code));
        assertEquals(kind, only.kind());
        assertEquals(names, String.join(" ", only.names()));
    }

    @Test
    void aCellIsSplitPastItsMagicsCommentsAndModifiers() {
        List<Fragment> fragments = Fragment.allIn("""
                %load ../lib/setup.jsh
                // int comment;
                 private static int rest(int n) { return n
                %4; }
                /* and */ final int x = 1; rest(x)""");
        assertEquals(List.of(3, 5, 5), fragments.stream().map(Fragment::line).toList());
        assertEquals(
                List.of("int rest(int n) { return n\n%4; }", "int x = 1;", "rest(x)"),
                fragments.stream().map(Fragment::code).toList());
    }
}
