package gridwalk.view.internal.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.univocity.parsers.common.TextWritingException;
import com.univocity.parsers.csv.CsvWriter;
import gridwalk.internal.Texts;
import gridwalk.job.Job;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes tables, grids, lists and arrays as CSV, a row at a time, so that the file is never in memory. */
public final class CsvFile {
    /** Excel holds no more in a cell. */
    private static final int MAX_FIELD = 32_767;

    private static final Character UNSET_CHAR = '\0';

    private CsvFile() {}

    /** Writes the value to a stream, which it leaves open. */
    public static void write(Object value, OutputStream out) throws IOException {
        List<List<?>> rows = Rows.of(value);
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        if (!Iterables.all(rows, CsvFile::isAscii)) {
            text.write(Csv.BYTE_ORDER_MARK);
        }
        CsvWriter csv = new CsvWriter(text, Csv.settings("\n"));
        try {
            for (List<?> row : rows) {
                Job.stopIfInterrupted();
                csv.writeRow(row.stream().map(CsvFile::field).toArray());
            }
        } catch (TextWritingException e) {
            throw new IOException(e.getCause());
        }
        text.flush();
    }

    private static boolean isAscii(List<?> row) {
        Job.stopIfInterrupted();
        return row.stream()
                .allMatch(cell -> cell instanceof Number || CharMatcher.ascii().matchesAllOf(field(cell)));
    }

    private static String field(@Nullable Object cell) {
        if (cell == null || cell.equals(UNSET_CHAR)) {
            return "";
        }
        if (cell instanceof Number) {
            return cell.toString();
        }
        return Csv.inert(cell instanceof String text ? text : Texts.of(cell, MAX_FIELD));
    }
}
