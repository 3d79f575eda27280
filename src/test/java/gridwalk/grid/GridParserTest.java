package gridwalk.grid;

import static gridwalk.Fixtures.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.Fixtures;
import gridwalk.torus.UniformStep;
import gridwalk.view.Show;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridParserTest {
    private static final Grid LO_SHU = Grid.square(8, 1, 6, 3, 5, 7, 4, 9, 2);

    static List<String> spellings() {
        return List.of(
                "8 1 6\n3 5 7\n4 9 2",
                "  8\t1\t6\t\r\n\r\n3\t5\t7\r\n4\t9\t2\r\n",
                "8,1,6,\r3,5,7,\r,,,\r4,9,2,",
                "8; 1; 6\n3; 5; 7\n4; 9; 2",
                "8 1 6 / 3 5 7 / 4 9 2",
                "8;1;6/3;5;7/4;9;2",
                "8 1 6; 3 5 7; 4 9 2",
                "8 1 6;\n3 5 7;\n4 9 2;",
                "{{8, 1, 6}, {3, 5, 7}, {4, 9, 2}}",
                "int[][] square = new int[][] {\n\t{8, 1, 6},\n\t{3, 5, 7},\n\t{4, 9, 2},\n};",
                "[[8, 1, 6], [3, 5, 7], [4, 9, 2]]",
                "array([[8., 1., 6.],\n       [3., 5., 7.],\n       [4., 9., 2.]])",
                "[[8 1 6]\n [3 5 7]\n [4 9 2]]",
                "M = [8 1 6; 3 5 7; 4 9 2];",
                "[8, 1, 6;\n 3, 5, 7;\n 4, 9, 2]",
                "```python\n[[8, 1, 6], [3, 5, 7], [4, 9, 2]]\n```\n",
                "ans =\n\n   8   1   6\n   3   5   7\n   4   9   2\n",
                "3×3 Matrix{Int64}:\n 8  1  6\n 3  5  7\n 4  9  2",
                "{\"8 1 6\", \"3 5 7\", \"4 9 2\" }",
                "\"8 1 6\"\n\"3 5 7\"\n\"4 9 2\"",
                "| a | b | c |\n|---|:-:|--:|\n| 8 | 1 | 6 |\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
                "| 8 | 1 | 6 |\n|---|---|---|\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
                "\t8\t1\t6\n\t3\t5\t7\n\t4\t9\t2",
                "\uFEFF\"8\",\"1\",\"6\"\n\"3\",\"5\",\"7\"\n\"4\",\"9\",\"2\"",
                "Lo Shu (order 3) 1/2,,\n\nCol 1,Col 2,Col 3\n8.0,1.0,6.0\n3.0,5.0,7.0\n4.0,9.0,2.0",
                "Order 3\n8 1 6\n3 5 7\n4 9 2",
                "sep=;\n8,0;1,0;6,0\n3,0;5,0;7,0\n4,0;9,0;2,0",
                "8\u00A01\u00A06\n3\u202F5\u202F7\n4 9 2",
                "8 1 6\n3 5 7\n4 9 2\nMagic squares found: 8");
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void everyOrdinarySpellingGivesTheSameGrid(String text) {
        assertEquals(LO_SHU, Grid.parse(text));
    }

    @Test
    void minusOneIsANumberAndADotIsEmpty() {
        assertEquals(Grid.square(-1, -2, 0, 4).emptyWhere(0), Grid.parse("-1 \u22122 / . 4"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            quoteCharacter = '`',
            value = {
                "8,,6~3,5,7 # 8 . 6 / 3 5 7",
                "8,,6~,5,~4,, # 8 . 6 / . 5 . / 4 . .",
                "8,1,6~,,~,9, # 8 1 6 / . . . / . 9 .",
                "a,b,c~,,~,5,~,,2~ # . . . / . 5 . / . . 2",
                "`8\t\t6~\t5\t~\t\t` # 8 . 6 / . 5 . / . . .",
                "8,0;;6,0~;5,0;~;; # 8 . 6 / . 5 . / . . .",
                "| 8 | | 6 |~|--|--|--|~| | | |~| 4 | | | # 8 . 6 / . . . / 4 . .",
                "8,,6,~,5,,~4,,2, # 8 . 6 / . 5 . / 4 . 2",
                ",,,,,~,8,,6,,~,,5,,,~,4,,2,, # 8 . 6 / . 5 . / 4 . 2",
                "{{8, , 6}, { , 5, }, {4, , }} # 8 . 6 / . 5 . / 4 . .",
                "`1\t\t~\t5\t~\t\t9` # 1 . . / . 5 . / . . 9",
                ",,~,5,~,, # . . . / . 5 . / . . .",
                "8,1,6~,,~,, # 8 1 6 / . . . / . . .",
                // Round a solid block, blank rows and margins are dropped if it is square, or the sheet is not.
                "8,1,6~,, # 8 1 6",
                ",8,1~,3,5~,, # 8 1 / 3 5"
            })
    void aBlankFieldAmongNumbersIsAnEmptyCell(String text, String dotted) {
        assertEquals(Grid.parse(dotted), Grid.parse(text.replace('~', '\n')));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            quoteCharacter = '`',
            value = {
                "8 1 6~3 5~4 9 2 # row 1, column 2 (counting from 0) is missing",
                "8 1~3 5 7 # row 1, column 2 (counting from 0) is one too many",
                "8 1 6~3 8.5 7 # row 1, column 1 (counting from 0) is 8.5",
                "8 one 6~3 5 7 # row 0, column 1 (counting from 0) is \"one\"",
                "eight one 6~3 5 7 # row 0, column 0",
                "n/a,n/a,n/a~3,5,7 # row 0, column 0 (counting from 0) is \"n/a\"",
                "8,,n/a~3,5,7~4,9,2 # row 0, column 2",
                "8,x,6~3,5,7~4,9, # row 0, column 1",
                "8 l 6 4~3 5 7 # row 0, column 1",
                "8 1 6~3 5 7~a b c # row 2, column 0",
                "8,,6~3,5~4,9,2 # Type a dot",
                ",0,1~0,8,1~1,3,5 # row 0, column 0 (counting from 0) is blank",
                ",1,2~1,8,1~2,3,5 # as labels do",
                "1.000;2~3;4 # thousands",
                "1,000~2,000 # thousands",
                "1 99999999999 # fits in an int",
                "[[8, 1], [3, 5] # pairs",
                "[[8, 1], 7, [3, 5]] # \"7\" stands outside",
                "[[8, 1], [], [3, 5]] # row 1",
                "3×3 Matrix{Int64}:~8 1 6~3 5 7 # must be 3×3",
                "~ ~ # empty"
            })
    void whatIsWrongOrAmbiguousIsRefusedWithItsPlace(String text, String expected) {
        String message = assertThrows(IllegalArgumentException.class, () -> Grid.parse(text.replace('~', '\n')))
                .getMessage();
        assertTrue(message.contains(expected), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1\n", "1/", "1 ", "1,", "[1]", "a\n", "\"1 2\","})
    @Tag("large")
    void tooManyRowsOrCellsAreRefusedBeforeTheyAreAllSplit(String part) {
        assertRefused("more than", () -> Grid.parse(part.repeat(1_000_000)));
    }

    @Test
    void theLongestRowAndColumnAreRead() {
        assertEquals(
                Grid.MAX_SIDE,
                Grid.parse("A title\n" + "1\n\n".repeat(Grid.MAX_SIDE)).rows());
        assertEquals(
                Grid.MAX_SIDE, Grid.parse("| 1".repeat(Grid.MAX_SIDE) + " |").columns());
    }

    @Test
    void aTitleDoesNotMakeAShortFileLookLikeAnotherEncoding(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("grid.txt"), "The square:\n8 \u22121\n3 5\n");
        assertEquals(Fixtures.grid("8 -1 / 3 5"), Grid.read(file));
    }

    @Test
    void aFileMayBeUtf8OrUtf16(@TempDir Path folder) throws Exception {
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            Path file = Files.writeString(
                    folder.resolve("grid.csv"), "\uFEFFCarré\r\n8,1,6\r\n3,5,7\r\n4,9,2\r\n", charset);
            assertEquals(LO_SHU, Grid.read(file));
        }
        assertThrows(IllegalArgumentException.class, () -> Grid.read(folder.resolve("missing.csv")));
    }

    @Test
    void whatIsPrintedOrSavedReadsBackEqual(@TempDir Path folder) {
        Random random = new Random(7);
        Path file = folder.resolve("grid.csv");
        for (int trial = 0; trial < 300; trial++) {
            int columns = 1 + random.nextInt(5);
            int range = trial % 2 == 0 ? 3 : Integer.MAX_VALUE;
            Grid grid = Grid.of(IntStream.rangeClosed(0, random.nextInt(5))
                            .mapToObj(row -> random.ints(columns, -range, range).toArray())
                            .toArray(int[][]::new))
                    .emptyWhere(0);
            Show.save(grid, file.toString());
            assertEquals(grid, Grid.read(file));
            assertEquals(grid, Grid.parse(grid.toString()));
        }
        var fill = UniformStep.of(5, -1, 1, 2, -1).fill();
        assertEquals(fill.grid(), Grid.parse(Show.picture(fill).text()));
    }

    @Test
    @Tag("large")
    void mangledTextIsReadOrRefusedAndNeverCrashes() {
        Random random = new Random(11);
        String noise = "0123456789 \t\n,;/|[]{}()\"'.-+eE=:x×\u2212";
        int refused = 0;
        for (int trial = 0; trial < 30_000; trial++) {
            StringBuilder text =
                    new StringBuilder(spellings().get(random.nextInt(spellings().size())));
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                text.replace(
                        at,
                        at + random.nextInt(3),
                        random.nextBoolean() ? "" : "" + noise.charAt(random.nextInt(noise.length())));
            }
            Grid grid;
            try {
                grid = Grid.parse(text.toString());
            } catch (IllegalArgumentException refusal) {
                assertEquals(IllegalArgumentException.class, refusal.getClass(), text::toString);
                refused++;
                continue;
            }
            assertEquals(grid, Grid.parse(grid.toString()), text::toString);
        }
        assertTrue(refused > 1000 && refused < 29_000);
    }
}
