package gridwalk.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.svg.SVGProcessor;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import gridwalk.grid.Grid;
import gridwalk.internal.Csv;
import gridwalk.internal.Require;
import gridwalk.view.internal.Drawing;
import gridwalk.view.internal.Figure;
import gridwalk.view.internal.Fonts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Saves pictures as PNG or SVG, and tables and grids as CSV. */
final class Export {
    private static final int MARGIN = 8;

    private Export() {}

    static void save(Object value, Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        try {
            // The bytes come first, so that a failure to draw leaves an older file whole.
            byte[] bytes = switch (name.substring(name.lastIndexOf('.') + 1)) {
                case "png" -> png(figure(value));
                case "svg" -> svg(figure(value));
                case "csv" -> csv(value).getBytes(UTF_8);
                default -> throw Require.broken("file", file, "a name that ends in .png, .svg or .csv");
            };
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null || !Files.isDirectory(folder)) {
                throw Require.broken("file", file, "in a folder that exists");
            }
            Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException("could not write " + file + ": " + e.getMessage(), e);
        }
    }

    private static Figure figure(Object value) {
        return Drawing.from(Pictures.draw(value)).figure().onPaper(MARGIN);
    }

    private static byte[] png(Figure figure) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(figure.toImage(), "png", bytes);
        return bytes.toByteArray();
    }

    private static byte[] svg(Figure figure) throws IOException {
        Fonts.prepare();
        VectorGraphics2D graphics = new VectorGraphics2D();
        figure.painter().accept(graphics);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new SVGProcessor()
                .getDocument(graphics.getCommands(), new PageSize(figure.width(), figure.height()))
                .writeTo(bytes);
        return bytes.toByteArray();
    }

    private static String csv(Object value) {
        if (value instanceof Table table) {
            Stream<String> header =
                    Stream.of(table.columnNames().stream().map(Export::text).collect(joining(",")));
            Stream<String> rows = IntStream.range(0, table.rowCount())
                    .mapToObj(row -> table.columns().stream()
                            .map(column -> field(column, row))
                            .collect(joining(",")));
            String csv = Stream.concat(header, rows).collect(joining("\n", "", "\n"));
            return csv.chars().allMatch(letter -> letter < 128) ? csv : Csv.BYTE_ORDER_MARK + csv;
        }
        if (value instanceof Grid grid) {
            return grid.toString()
                    .lines()
                    .map(line -> line.strip().replaceAll(" +", ","))
                    .collect(joining("\n", "", "\n"));
        }
        if (value instanceof int[][] rows) {
            return csv(Grid.of(rows));
        }
        throw Require.broken(
                "the value's type",
                value.getClass().getSimpleName(),
                "Table, Grid or int[][] for a CSV file; see Show.table");
    }

    private static String field(Column<?> column, int row) {
        if (column.isMissing(row)) {
            return "";
        }
        Object value = column.get(row);
        return value instanceof Number || value instanceof Boolean ? value.toString() : text(column.getString(row));
    }

    private static String text(String text) {
        return text.matches("[\\w ]*") ? text : Csv.quoted(text);
    }
}
