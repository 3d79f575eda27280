package gridwalk.view;

import static gridwalk.Fixtures.grid;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.knight.Walker;
import gridwalk.magic.Magic;
import gridwalk.magic.MagicSearch;
import gridwalk.torus.UniformStep;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class TablesTest {
    @Test
    void aGridHasARowForEachCellAndNoNumberForAnEmptyOne() {
        assertEquals(
                List.of("row,column,number", "0,0,7", "0,1,", "1,0,-1", "1,1,4"),
                lines(Show.table(grid("7 0 / -1 4").emptyWhere(0))));
    }

    @Test
    void aFillTellsStepsFromBreaks() {
        assertEquals(
                List.of("number,row,column,move", "1,0,0,start", "2,0,1,step", "3,1,0,break", "4,1,1,step"),
                lines(Show.table(UniformStep.of(2, 0, 1, 1, 0).fill())));
    }

    @Test
    void aWalkHasARowForEachSquare() {
        assertEquals(
                List.of("square,number,x,y", "1,1,0,0", "2,10,2,1", "3,3,1,-1"),
                lines(Show.table(Walker.knight().withLimit(3).walk())));
    }

    @Test
    void theGapsOfASearchFromAMagicSquareMakeAFullCircle() {
        Table finds = Show.table(MagicSearch.after(2, 7, 6, 9, 5, 1, 4, 3, 8));
        assertEquals(362_880.0, finds.intColumn("gap").sum());
        assertEquals("2 9 4 7 5 3 6 1 8", finds.getString(0, "permutation"));
        assertEquals(Collections.nCopies(8, 5), finds.intColumn("centre").asList());
    }

    @Test
    void aReportCanBeFilteredToItsWrongLines() {
        Table all = Show.table(Magic.report(grid("8 6 1 / 4 2 9 / 3 7 5")));
        assertEquals(
                List.of("line,sum,right", "the diagonal from the top right,6,false"),
                lines(all.where(all.booleanColumn("right").isFalse())));
    }

    private static List<String> lines(Table table) {
        Stream<List<String>> cells = IntStream.range(0, table.rowCount())
                .mapToObj(row -> table.columns().stream()
                        .map(column -> column.getString(row))
                        .toList());
        return Stream.concat(Stream.of(table.columnNames()), cells)
                .map(row -> String.join(",", row))
                .toList();
    }
}
