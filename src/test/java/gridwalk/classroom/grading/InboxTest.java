package gridwalk.classroom.grading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InboxTest {
    private static final String ATTEMPT = "_attempt_2026-01-31-09-00-00";

    /** Where an entry of a zip's table of contents holds each of these. */
    private static final int FLAGS_AND_METHOD = 8;

    private static final int SIZE = 24;

    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Student A_123_assignsubmission_file_my work.ipynb       | Student A #123
            Student A_123_assignsubmission_file_/work.ipynb         | Student A #123
            Student A_123_assignsubmission_file/deep/work.ipynb     | Student A #123
            Participant_123_assignsubmission_file/work.ipynb        | Participant 123 #123
            studenta_123_456_homework-1 (2).ipynb                   | studenta #123
            studenta_LATE_123_456_hw_1_2_final.ipynb                | studenta #123 late
            LATE_anon_x7Kq2_456_hw.ipynb                            | anon_x7Kq2 #x7Kq2 late
            Week 1_s042_attempt_2026-01-31-09-00-00_work.ipynb      | s042 #s042
            Week_1_s042_attempt_2026-01-31-09-00-00_work.ipynb      | s042 #s042
            HW 1_jane_doe_attempt_2026-01-31-09-00-00_work.ipynb    | jane_doe #jane_doe
            123-456 - Student A-B - Jan 31, 2026 900 AM - hw.ipynb  | Student A-B #123
            123-456 - Student A- Jan 31, 2026 900 AM/hw.ipynb       | Student A #123
            A. Student.ipynb                                        | A. Student
            student_7.ipynb.txt                                     | student_7
            student.json                                            | student
            """)
    void findsTheStudentInAName(String file, String expected) throws Exception {
        assertEquals(List.of(expected), students(new Downloads().work(file)));
    }

    @ParameterizedTest
    @CsvSource({"HW 1,jane_doe,john_doe", "HW_1,jane_doe,john_doe", "my_long_title,a_b_c,d", "HW_1,1001,1002"})
    void tellsBlackboardsTitleFromTheUsername(String title, String one, String other) throws Exception {
        Downloads download = new Downloads()
                .work(title + "_" + one + ATTEMPT + "_w.ipynb", title + "_" + other + ATTEMPT + "_w.ipynb");
        assertEquals(List.of(one + " #" + one, other + " #" + other), students(download));
    }

    @Test
    void believesBlackboardsReceiptButNoStudentsImitation() throws Exception {
        Downloads download = new Downloads()
                .work("HW_jane_doe" + ATTEMPT + "_w.ipynb", "HW_jane_roe" + ATTEMPT + "_w.ipynb")
                .text("HW_jane_doe" + ATTEMPT + ".txt", "Name: Jane (J) Doe (jane_doe)\r\nAssignment: HW")
                .text("HW_jane_roe" + ATTEMPT + "_my_attempt_1.txt", "Name: Roe (roe)");
        assertEquals(List.of("jane_doe #jane_doe", "jane_roe #jane_roe"), students(download));
    }

    @Test
    void keepsBlindParticipantsApartInAnyLanguage() throws Exception {
        Downloads download = new Downloads()
                .work("Deelnemer_1_assignsubmission_file/w.ipynb", "Deelnemer_2_assignsubmission_file/w.ipynb");
        assertEquals(List.of("Deelnemer 1 #1", "Deelnemer 2 #2"), students(download));
    }

    @Test
    void readsAGradescopeExport() throws Exception {
        Downloads download = new Downloads()
                .work("assignment_9_export/submission_1/w.ipynb", "assignment_9_export/submission_2/w.ipynb")
                .text("assignment_9_export/submission_metadata.yml", """
                        submission_1:
                          :submitters:
                          - :name: Student A
                            :sid: 007
                          :created_at: !ruby/object:ActiveSupport::TimeWithZone
                            utc: 2026-01-31 09:00:00 Z
                        submission_2:
                          :submitters:
                          - {":name": Student B, ":sid": null, ":email": b@example.org}
                          - {":name": Student C, ":sid": "9"}
                        """);
        assertEquals(List.of("Student A #007", "Student B #b@example.org", "Student C #9"), students(download));
    }

    @Test
    void leavesOutWhatLiesBesideTheWork() throws Exception {
        Downloads download = new Downloads()
                .work("a/deep/one.ipynb", "a/two.ipynb", "a/.ipynb_checkpoints/two.ipynb", "__MACOSX/a/._two.ipynb")
                .stamped("a/00-lesson.ipynb", "")
                .text("a/Scratch.java", "class Scratch {}")
                .text("a/.DS_Store", "")
                .text("index.html", "")
                .work("B_1_assignsubmission_file/w.ipynb")
                .text("B_1_assignsubmission_onlinetext/onlinetext.html", "")
                .work("c_1_2_w.ipynb")
                .text("c_1_text.html", "");
        assertEquals(
                List.of("B_1_assignsubmission_file/w.ipynb", "a/deep/one.ipynb", "a/two.ipynb", "c_1_2_w.ipynb"),
                found(download, Submission::name));
    }

    @Test
    void givesAStudentWithoutWorkOneRowAndNeverHidesADamagedFile() throws Exception {
        Downloads download = new Downloads()
                .text("W_d" + ATTEMPT + ".txt", "")
                .text("W_d" + ATTEMPT + "_w.pdf", "")
                .text("a/a.pdf", "")
                .stamped("a/lesson-1.ipynb", "")
                .stamped("a/lesson-2.ipynb", "")
                .work("b/one.ipynb")
                .text("b/three.zip", "PK")
                .text("b/two.ipynb", "{\"cells\": [");
        assertEquals(
                List.of("W_d" + ATTEMPT + "_w.pdf", "a/lesson-1.ipynb", "b/one.ipynb", "b/three.zip", "b/two.ipynb"),
                found(download, Submission::name));
    }

    @Test
    void findsASourceFileAmongNotebooks() throws Exception {
        Path in = new Downloads()
                .stamped("a/checks.ipynb", "hw")
                .text("a/Hmwk6.java", "")
                .writeTo(scratch);
        try (Inbox inbox = Inbox.open(in)) {
            List<Submission> found = inbox.submissions(file -> file.name().endsWith(".java"));
            assertEquals(
                    List.of("a/Hmwk6.java"),
                    found.stream().map(Submission::name).toList());
        }
    }

    @Test
    void opensAStudentsOwnZip() throws Exception {
        byte[] own = new Downloads().work("hw/w.ipynb", "__MACOSX/hw/._w.ipynb").zip();
        Downloads download = new Downloads().bytes("a_1_2_hw.zip", own).bytes("b.ZIP", own);
        assertEquals(List.of("a #1", "b"), students(download));
        assertEquals(List.of("hw 10.0", "hw 10.0"), found(download, Downloads::stampOf));
    }

    @Test
    void looksInsideDownloadsThatAreInAFolder() throws Exception {
        Downloads download = new Downloads()
                .bytes(
                        "monday.zip",
                        new Downloads().work("a_1_2_w.ipynb", "b_3_4_w.ipynb").zip())
                .work("tuesday/c_5_6_w.ipynb", "tuesday/d_7_8_w.ipynb");
        assertEquals(List.of("a #1", "b #3", "c #5", "d #7"), students(download));
    }

    @Test
    void takesALoneFolderForAStudentUnlessItIsAllOfAZip() throws Exception {
        Downloads download = new Downloads().work("x/a.ipynb", "x/b.ipynb");
        assertEquals(List.of("x", "x"), found(download.writeTo(scratch.resolve("in")), Submission::student));
        assertEquals(List.of("a", "b"), found(zipFile(download.zip()), Submission::student));
    }

    @Test
    void readsNamesHoweverAZipEncodesThem() throws Exception {
        String unmarkedUtf8 = new String("Zoë.ipynb".getBytes(UTF_8), ISO_8859_1);
        for (byte[] zip : List.of(
                new Downloads().work("Zoë.ipynb").zip(Charset.forName("IBM437")),
                new Downloads().work(unmarkedUtf8).zip(ISO_8859_1),
                new Downloads().work("Zoe\u0308.ipynb").zip(),
                new Downloads().work("Zoë\\w.ipynb").zip())) {
            assertEquals(List.of("Zoë"), found(zipFile(zip), Submission::student));
        }
    }

    @Test
    void unpacksOnlyIntoAFolderOfItsOwnAndDeletesIt() throws Exception {
        Path outside = scratch.resolve("outside.ipynb");
        Path zip = zipFile(new Downloads()
                .work("../".repeat(20) + outside, outside.toString(), "..\\b.ipynb", "c".repeat(300) + ".ipynb")
                .zip());
        assertEquals(List.of("hw 10.0", "hw 10.0", "hw 10.0", "hw 10.0"), found(zip, Downloads::stampOf));
        assertFalse(found(zip, Submission::file).stream().anyMatch(Files::exists));
        try (Stream<Path> left = Files.list(scratch)) {
            assertEquals(List.of(zip), left.toList());
        }
    }

    @Test
    void refusesADownloadThatIsTooLargeOrDamaged() throws Exception {
        byte[] zip = new Downloads().work("a.ipynb").zip();
        assertRefused("the limit is 100000 files and 4000 MB", patched(zip, SIZE, -2));
        assertRefused("a.ipynb in it is damaged", patched(zip, SIZE, 3));
        assertRefused("a.ipynb in it is locked", patched(zip, FLAGS_AND_METHOD, 8 << 16 | 1));
        assertRefused("compressed in an unusual way", patched(zip, FLAGS_AND_METHOD, 95 << 16));
        assertRefused("cannot be read as a folder or a zip", "%PDF-1.7".getBytes(UTF_8));
    }

    @Test
    void aStudentsOversizedZipCostsOnlyThatStudent() throws Exception {
        byte[] huge = patched(new Downloads().work("w.ipynb").zip(), SIZE, 201 << 20);
        Path zip = zipFile(new Downloads().bytes("a.zip", huge).work("b.ipynb").zip());
        try (Inbox inbox = Inbox.open(zip)) {
            List<Submission> found = inbox.submissions(InboxTest::isWork);
            assertTrue(assertThrows(Refusal.class, found.get(0)::read).reason().endsWith("2000 files and 200 MB"));
            assertTrue(isWork(found.get(1)));
        }
    }

    private void assertRefused(String reason, byte[] zip) throws IOException {
        Path file = zipFile(zip);
        String given =
                assertThrows(Refusal.class, () -> found(file, Submission::name)).reason();
        assertTrue(given.contains(reason), given);
    }

    private static byte[] patched(byte[] zip, int field, int value) {
        int entry = new String(zip, ISO_8859_1).indexOf("PK\1\2");
        byte[] copy = zip.clone();
        ByteBuffer.wrap(copy).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + field, value);
        return copy;
    }

    private List<String> students(Downloads download) throws IOException, Refusal {
        return found(
                download,
                each -> each.student()
                        + (each.id().isEmpty() ? "" : " #" + each.id())
                        + (each.isLate() ? " late" : ""));
    }

    /** Reads the download as a zip and as a folder, which must agree. */
    private List<String> found(Downloads download, Function<Submission, String> fact) throws IOException, Refusal {
        List<String> zipped = found(zipFile(download.zip()), fact);
        assertEquals(zipped, found(download.writeTo(Files.createTempDirectory(scratch, "in")), fact));
        return zipped;
    }

    private static <T> List<T> found(Path in, Function<Submission, T> fact) throws IOException, Refusal {
        try (Inbox inbox = Inbox.open(in)) {
            return inbox.submissions(InboxTest::isWork).stream().map(fact).toList();
        }
    }

    private static boolean isWork(Submission file) {
        return !Downloads.stampOf(file).isEmpty();
    }

    private Path zipFile(byte[] zip) throws IOException {
        return Files.write(scratch.resolve("download.zip"), zip);
    }
}
