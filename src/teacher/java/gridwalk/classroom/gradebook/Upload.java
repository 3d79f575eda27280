package gridwalk.classroom.gradebook;

import com.google.common.io.MoreFiles;
import com.univocity.parsers.csv.CsvWriter;
import gridwalk.classroom.grading.Submission;
import gridwalk.classroom.platform.DownloadName;
import gridwalk.classroom.platform.Platform;
import gridwalk.classroom.platform.Sender;
import gridwalk.classroom.shared.OutputFolder;
import gridwalk.classroom.shared.Refusal;
import gridwalk.classroom.shared.Scores;
import gridwalk.internal.Words;
import gridwalk.view.internal.table.Csv;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes what goes back to a platform: its sheet filled in, a list of the marks not entered, and the feedback. */
public final class Upload {
    /**
     * A submission's result.
     *
     * @param assignment empty if the submission could not be read
     * @param score empty if grading failed or a part is still unmarked
     */
    public record Mark(
            Submission submission, String assignment, OptionalDouble score, double maxScore, Path feedbackPage) {
        Sender sender() {
            return new Sender(submission.student(), submission.id(), submission.isLate());
        }

        DownloadName origin() {
            return DownloadName.of(submission.name());
        }

        /** Returns the factor that makes full marks the column's maximum. */
        double scaleFor(Column column) {
            double maximum = column.maximum().orElse(0);
            return maximum > 0 && maxScore > 0 ? maximum / maxScore : 1;
        }
    }

    private static final int MAX_MEGABYTES = 20;

    /** With a fixed date, the same pages make the same zip, and a second run has nothing to replace. */
    private static final LocalDateTime ZIP_DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final Gradebook book;
    private final ColumnChoice choice;
    private final String fileName;

    private Upload(Gradebook book, ColumnChoice choice, String fileName) {
        this.book = book;
        this.choice = choice;
        this.fileName = fileName;
    }

    /** Reads the sheet at once, so that a bad one is refused before any grading. */
    public static Upload of(Path sheet, Optional<String> column) throws IOException, Refusal {
        if (!Files.isRegularFile(sheet) || Files.size(sheet) > MAX_MEGABYTES << 20) {
            throw new Refusal("--sheet " + sheet + ", but it must be a file of at most " + MAX_MEGABYTES + " MB");
        }
        try {
            Gradebook book = new Gradebook(Files.readAllBytes(sheet));
            String extension = MoreFiles.getFileExtension(sheet); // Blackboard calls a sheet with tabs .xls.
            boolean isCsv = extension.isEmpty() || book.platform() == Platform.CANVAS;
            return new Upload(book, ColumnChoice.of(book.columns(), column), "upload." + (isCsv ? "csv" : extension));
        } catch (IllegalArgumentException fault) {
            throw new Refusal("--sheet " + sheet + " cannot be used: " + fault.getMessage());
        }
    }

    /** Returns the usernames that can help to read the names in a download. */
    public Set<String> usernames() {
        return book.platform() == Platform.BLACKBOARD ? book.roster().ids() : Set.of();
    }

    public void write(List<Mark> marks, OutputFolder folder, Consumer<String> report) throws IOException, Refusal {
        Map<String, Column> columns = choice.choose(marks);
        Matching matching = new Matching(book, marks, columns);
        folder.write(fileName, book.bytes(columns.values()));
        folder.write("unmatched.csv", listOf(matching.misses()));
        columns.forEach((assignment, column) -> marks.stream()
                .filter(mark -> mark.assignment().equals(assignment))
                .findFirst()
                .ifPresent(mark -> report.accept(describe(mark, column))));
        report.accept("%s has %s for %s; %s without work; %s not entered, listed in unmatched.csv"
                .formatted(
                        fileName,
                        Words.count(matching.entered(), "mark"),
                        book.platform(),
                        Words.count(matching.rowsWithoutWork(), "row"),
                        matching.misses().size()));
        for (Matching.Miss miss : matching.misses()) {
            Submission work = miss.mark().submission();
            report.accept("NOT ENTERED: %s (%s): %s"
                    .formatted(work.student(), work.name(), miss.reason())
                    .replaceAll("\\p{Cntrl}", "?"));
        }
        if (book.platform() != Platform.BLACKBOARD) {
            folder.write("feedback.zip", zipOf(matching.pages()));
            report.accept("feedback.zip has " + Words.count(matching.pages().size(), "page")
                    + " for the platform's bulk upload");
        }
        if (book.platform() == Platform.MOODLE) {
            report.accept("upload " + fileName + " FIRST, and feedback.zip after it: Moodle skips the mark of a student"
                    + " whose feedback is newer than the sheet");
        }
    }

    private static String describe(Mark mark, Column column) {
        String place = mark.assignment() + " goes in the column \"" + column.header() + "\"";
        return mark.scaleFor(column) == 1
                ? place + ", out of " + Scores.format(mark.maxScore())
                : "%s, SCALED from %s points to the column's %s"
                        .formatted(
                                place,
                                Scores.format(mark.maxScore()),
                                Scores.format(column.maximum().orElseThrow()));
    }

    private static String listOf(List<Matching.Miss> misses) {
        StringWriter text = new StringWriter().append(Csv.BYTE_ORDER_MARK);
        CsvWriter csv = new CsvWriter(text, Csv.settings("\r\n"));
        csv.writeHeaders("student", "id", "file", "assignment", "score", "reason");
        for (Matching.Miss miss : misses) {
            Mark mark = miss.mark();
            Submission work = mark.submission();
            String score = mark.score().isEmpty() || mark.assignment().isEmpty()
                    ? ""
                    : Scores.format(mark.score().getAsDouble());
            csv.writeRow(Stream.of(work.student(), work.id(), work.name(), mark.assignment(), score, miss.reason())
                    .map(Csv::inert)
                    .toArray(String[]::new));
        }
        csv.close();
        return text.toString();
    }

    private static byte[] zipOf(Map<String, Mark> pages) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, Mark> page : pages.entrySet()) {
                ZipEntry entry = new ZipEntry(page.getKey());
                entry.setTimeLocal(ZIP_DATE);
                zip.putNextEntry(entry);
                Files.copy(page.getValue().feedbackPage(), zip);
            }
        }
        return bytes.toByteArray();
    }
}
