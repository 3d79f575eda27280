package gridwalk.classroom.master;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class AskedTest {
    @Test
    void findsWhatTheAnswersDeclareAtTheTopOfACell() {
        Asked asked = Asked.by(List.of("""
                import java.time.*; // int comment;
                Map<String, List<int[]>> table = new HashMap<String, List<int[]>>();
                long first = Math.max(1, 2), second, thirds[];
                var text = "int literal;";
                var random = new Random(1);
                record Pair(int left, int right) {}
                class Tree<T> extends Object { int field; }
                <T> int[][] größe(T parameter) throws Exception { int local = 0; return null; }
                größe(3)""", "%%program Hmwk6.java\nclass Hmwk6 {}", "int last = 4"));
        assertEquals(
                List.of("table", "first", "second", "thirds", "text", "random", "Pair", "Tree", "größe", "last"),
                asked.names());
        assertEquals(List.of("import java.time.*;"), asked.imports());
    }
}
