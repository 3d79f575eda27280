package gridwalk.classroom.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import gridwalk.classroom.grading.Downloads;
import gridwalk.classroom.grading.Inbox;
import gridwalk.classroom.grading.Submission;
import gridwalk.classroom.shared.OutputFolder;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each sheet here holds, between angle quotes, the marks that are to appear in it. Work is out of 10. */
class UploadTest {
    private static final String ATTEMPT = "_attempt_2026-01-31-09-00-00";
    private static final String CANVAS = """
            Student,ID,SIS User ID,SIS Login ID,Section,hw (501),Current Score (2026)
            ,,,,,Manual Posting,
                Points Possible,,,,,10.00,(read only)
            """;
    private static final String CANVAS_UPLOAD = """
            Student,ID,SIS User ID,SIS Login ID,Section,hw (501)
            ,,,,,Manual Posting
                Points Possible,,,,,10.00
            """;
    private static final String MOODLE = """
            \uFEFFIdentifier,"Full name","Email address",Status,Group,Grade,"Maximum Grade","Feedback comments"
            """;
    private static final String BLACKBOARD = """
            "Last Name","First Name","Username","Student ID","Total [Total Pts: up to 20 Score] |1","HW_1 [Total Pts: 10 Score] |2"
            """;
    private static final String BRIGHTSPACE = """
            OrgDefinedId,Last Name,First Name,Week 1 Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator
            """;

    @TempDir
    Path folder;

    private final List<String> report = new ArrayList<>();
    private Optional<String> column = Optional.empty();

    @Test
    void fillsCanvasByIdAndPacksItsFeedback() throws Exception {
        Downloads download = new Downloads()
                .work("doejane_11_901_w.ipynb", 7.5)
                .work("doejane_LATE_12_902_w_1.ipynb", 0)
                .work("roeann_99_903_w.ipynb")
                .work("anon_x7Kq2_904_w.ipynb");
        assertFills(download, CANVAS + """
                "Doe, Jane",12,007,jd2,A,«0»,81.50
                "Doe, Jane",11,,jd1,A,«7.5»,
                "Roe, Ann",13,,ar,A,,
                """, CANVAS_UPLOAD + """
                "Doe, Jane",12,007,jd2,A,0
                "Doe, Jane",11,,jd1,A,7.5
                """);
        assertMisses("anon_x7Kq2.*anonymous", "roeann.*no row is certainly");
        assertEquals(
                Map.of("doejane_11_901_feedback.html", "hw 7.5", "doejane_12_902_feedback.html", "hw 0.0"), feedback());
        assertTrue(
                report.contains(
                        "upload.csv has 2 marks for Canvas; 1 row without work; 2 not entered, listed in unmatched.csv"),
                report::toString);
    }

    @Test
    void fillsMoodleByIdAndScalesToItsMaximum() throws Exception {
        assertFills(new Downloads().work("Jane Doe_11_assignsubmission_file/w.ipynb", 7.5), MOODLE + """
                "Participant 111","Jane Doe",j2@example.org,"No submission",,absent,100.00,
                "Participant 11","Jane Doe",j1@example.org,Submitted,,«75»,100.00,"Say ""why"",
                please"
                """);
        assertEquals(Map.of("Jane Doe_11_assignsubmission_file/feedback.html", "hw 7.5"), feedback());
        assertTrue(report.get(0).endsWith("SCALED from 10 points to the column's 100"), report::toString);
    }

    @Test
    void fillsABlindMoodleSheetInAnotherLanguage() throws Exception {
        Downloads download = new Downloads()
                .work("Teilnehmerin_1_assignsubmission_file/w.ipynb", 7.5)
                .work("Teilnehmerin_2_assignsubmission_file/w.ipynb", 3);
        assertFills(download, """
                ID,Status,Bewertung,Bestwertung,"Bewertung kann geändert werden"
                Teilnehmer/in2,Abgegeben,«3»,"10,00",Ja
                Teilnehmer/in1,Abgegeben,«"7,5"»,"10,00",Ja
                """);
    }

    @Test
    void givesAMoodleTeamsMarkToItsMembersAndNotToTheParticipantWithItsId() throws Exception {
        Downloads download = new Downloads().work("Team AB_3_assignsubmission_file/w.ipynb", 8);
        assertFills(download, MOODLE + """
                Participant 1,A,a@example.org,Submitted,Team A/B,«8»,10.00,
                Participant 2,B,b@example.org,Submitted,Team A/B,«8»,10.00,
                Participant 3,C,c@example.org,No submission,Team C,,10.00,
                """);
        assertEquals(Map.of("Team AB_3_assignsubmission_file/feedback.html", "hw 8.0"), feedback());
    }

    @ParameterizedTest
    @CsvSource({"Ann One.ipynb", "Default group_assignsubmission_file/w.ipynb"})
    void writesNoPageThatMoodleCouldGiveToAnotherTeam(String work) throws Exception {
        assertFills(
                new Downloads().work(work, 8),
                MOODLE + "Participant 8,Ann One,ann@example.org,Submitted,Default group,«8»,10.00,");
        assertEquals(Map.of(), feedback());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Ann amp; Bo_7 | Ann & Bo
            Ann amp; Bo_7 | Ann &amp; Bo
            lt;3 Java_7 | <3 Java
            Bo#039;s lot_7 | Bo's lot
            Group 7_7 | Group 7
            Default group | Default group
            """)
    void findsAMoodleTeamWhateverItsFolderLost(String prefix, String group) throws Exception {
        assertFills(new Downloads().work(prefix + "_assignsubmission_file/w.ipynb", 8), MOODLE + """
                Participant 7,Cy Other,cy@example.org,No submission,Team B,,10.00,
                Participant 8,Ann One,ann@example.org,Submitted,%1$s,«8»,10.00,
                Participant 9,Bo Two,bo@example.org,Submitted,%1$s,«8»,10.00,
                """.formatted(group));
        assertTrue(report.get(report.size() - 1).startsWith("upload upload.csv FIRST"), report::toString);
    }

    @Test
    void listsAMoodleTeamThatIsRenamedOrHasALookalike() throws Exception {
        Downloads download = new Downloads()
                .work("Group 7_7_assignsubmission_file/w.ipynb", "Team 11_8_assignsubmission_file/w.ipynb");
        assertFills(download, MOODLE + """
                Participant 7,Cy Other,cy@example.org,No submission,Team B,,10.00,
                Participant 8,Ann One,ann@example.org,Submitted,Team 11,,10.00,
                Participant 9,Bo Two,bo@example.org,No submission,Team 1.1,,10.00,
                """);
        assertMisses("Group 7.*no row is certainly", "Team 11.*2 rows");
    }

    @ParameterizedTest
    @CsvSource({"jd1 Jane Doe, Jane Doe", "Participant, Hidden", "Teilnehmer, Abgegeben"})
    void findsAMoodleParticipantUnderAnotherFormOfName(String who, String name) throws Exception {
        assertFills(
                new Downloads().work(who + "_1_assignsubmission_file/w.ipynb", 8),
                MOODLE + "Teilnehmer 1," + name + ",a@example.org,Submitted,,«8»,10.00,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            23300001 Doe | 05 March 2026 1112 AM | 05 March 2026 612 PM
            Jane Doe | Sep 3, 2019 10:47 AM | Sep 3, 2019 9:47 PM
            Jane Doe (23300001) | 30 Sept 2026 9_47 p.m. | 1 Oct 2026 0805
            Jane - Doe | March 5, 2026 1159\u202fPM | 2026-03-06 1200 AM
            """)
    void readsTheNamesAndDatesOfOtherBrightspaceSites(String who, String first, String last) throws Exception {
        Downloads download = new Downloads()
                .work("27236-46025 - " + who + " - " + first + "/w.ipynb", 2)
                .work("27236-46025 - " + who + " - " + last + "/w.ipynb", 8)
                .work("27237-46025 - 23300002 Poe - " + last + "/w.ipynb");
        assertFills(download, BRIGHTSPACE + """
                #23300001,Doe,Jane,«8»,#
                #23300002,Roe,Rick,,#
                """);
        assertMisses("Poe.*no row");
    }

    @Test
    void doesNotTakeAMoodleMarkerForATeam() throws Exception {
        assertFills(new Downloads().work("Ann Roe_2_assignsubmission_file/w.ipynb", 8), """
                Identifier,Full name,Status,Marker,Grade,Maximum Grade
                Participant 1,Jane Doe,No submission,Ann Roe,,10.00
                Participant 2,Ann Roe,Submitted,,«8»,10.00
                """);
    }

    @Test
    void fillsBlackboardWithTheLastAttempt() throws Exception {
        Downloads download = new Downloads()
                .work("HW_1_jane_doe" + ATTEMPT + "_w.ipynb", 9)
                .work("HW_1_jane_doe_attempt_2026-02-01-08-00-00_w.ipynb", 6)
                .work("HW_1_jane_roe" + ATTEMPT + "_w.ipynb", 4);
        assertFills(download, BLACKBOARD + """
                "Doe","Jane","jane_doe","1","","«6»"
                "Doe","Al","doe","2","",""
                "Roe","Jane","Jane_Roe","3","","«4|Needs Grading»"
                """);
        assertMisses();
        assertFalse(Files.exists(folder.resolve("out/feedback.zip")));
    }

    @Test
    void listsABlackboardNameThatFitsTwoUsernames() throws Exception {
        assertFills(new Downloads().work("HW_jane_doe" + ATTEMPT + "_w.ipynb"), BLACKBOARD + """
                "Doe","Jane","jane_doe","1","",""
                "Doe","Al","doe","2","",""
                """);
        assertMisses("no row is certainly");
    }

    @Test
    void fillsBrightspaceOnlyWhereANameIsUnique() throws Exception {
        Downloads download = new Downloads()
                .work("1-9 - Zoë O'Doe - Jan 31, 2026 1149 AM/w.ipynb", 2)
                .work("1-9 - Zoë O'Doe - Jan 31, 2026 105 PM/w.ipynb", 8)
                .work("2-9 - Al Roe - Jan 31, 2026 900 AM/w.ipynb")
                .work("3-9 - Bo Poe - Jan 31, 2026 900 AM/w.ipynb", "4-9 - Bo Poe - Jan 31, 2026 900 AM/w.ipynb")
                .work("5-9 - Moe, Cy - Jan 31, 2026 900 AM - my - w.ipynb", 5)
                .work("6-9 - Cy Mo - Jan 31, 2026 900 AM/w.ipynb");
        assertFills(download, BRIGHTSPACE + """
                #1,O’Doe,Zoë,«8»,#
                #2,Roe,Al,,#
                #3,Roe,Al,,#
                #4,Poe,Bo,,#
                #5,Moe,Cy,«5»,#
                """);
        assertMisses("Al Roe.*2 rows", "Bo Poe.*the same row", "Bo Poe.*the same row", "Cy Mo.*no row");
        assertEquals(
                Map.of(
                        "1-9 - Zoë O'Doe - Jan 31, 2026 105 PM/feedback.html", "hw 8.0",
                        "5-9 - Moe, Cy - Jan 31, 2026 900 AM - feedback.html", "hw 5.0"),
                feedback());
    }

    @Test
    void asksForNamesInABrightspaceSheetWithout() throws Exception {
        assertFills(new Downloads().work("1-9 - Al Roe - Jan 31, 2026 900 AM/w.ipynb"), """
                OrgDefinedId,hw Points Grade,End-of-Line Indicator
                #1,,#
                """);
        assertMisses("export the sheet with names");
    }

    @Test
    void matchesPlainFoldersByLoginOrNameAndNoOtherPlatformsIds() throws Exception {
        Downloads download = new Downloads()
                .work("jd/w.ipynb", 1)
                .work("Ann Roe.ipynb", 2)
                .work("Bo Poe_13_assignsubmission_file/w.ipynb")
                .work("=1+1.ipynb");
        assertFills(download, CANVAS + """
                "Doe, Jane",11,,JD,A,«1»,
                "Roe, Ann",12,,ar,A,«2»,
                "Poe, Bo",13,,bp,A,,
                """, CANVAS_UPLOAD + """
                "Doe, Jane",11,,JD,A,1
                "Roe, Ann",12,,ar,A,2
                """);
        assertMisses("^\"'=1\\+1", "named as by Moodle, but the sheet is from Canvas");
    }

    @Test
    void entersNothingThatIsInDoubt() throws Exception {
        Downloads download = new Downloads()
                .work("a_1_1_w.ipynb", 3)
                .work("a_1_2_w.ipynb", 4)
                .work("b_2_3_w.ipynb")
                .text("b_2_4_w.ipynb", "{")
                .text("c_3_text.html", "")
                .stamped("d_4_5_w.ipynb", "hw unmarked")
                .work("e_5_6_w.ipynb", "f_6_7_w.ipynb", "g_7_8_w.ipynb");
        assertFills(
                download,
                CANVAS + "A,1,,,,,\nB,2,,,,,\nC,3,,,,,\nD,4,,,,,\nE,5,,,,EX,\nF,6,,,,9.00,\nG,7,,,,10.00,\n",
                CANVAS_UPLOAD + "G,7,,,,10.00\n");
        assertMisses(
                "several attempts",
                "several attempts",
                "may be the last attempt",
                "nothing that could be graded",
                "no score yet",
                "already has EX",
                "already has 9.00");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false, ',', \\n, 7.5",
        "UTF-8, true, ',', \\r\\n, 7.5",
        "UTF-8, true, ;, \\r\\n, '7,5'",
        "UTF-16LE, true, \\t, \\r\\n, 7.5",
        "UTF-16BE, false, \\t, \\n, 7.5",
        "windows-1252, false, ;, \\r\\n, '7,5'",
        "x-MacRoman, false, ',', \\r, 7.5"
    })
    void keepsEveryOtherByte(String charset, boolean hasMark, String separator, String lineEnd, String mark)
            throws Exception {
        String sheet = (hasMark ? "\uFEFF" : "")
                + """

                Name~Note~"Username"~HW [Total Pts: 10 Score] |2~~
                "Doe; Zoë, ""Z""\"~ é€ ~doe~«%s»~~
                ~~~~~
                Roe~=1+1~roe~""".formatted(mark)
                        .replace("~", separator.translateEscapes())
                        .replace("\n", lineEnd.translateEscapes());
        assertFills(new Downloads().work("HW_doe" + ATTEMPT + "_w.ipynb", 7.5), sheet, sheet, Charset.forName(charset));
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE, \\t, ',', 7.5", "UTF-8, ',', ',', 7.5", "windows-1252, ;, ;, '7,5'"})
    void canvasGetsOnlyOurMarksInAFormThatItReads(String charset, String exported, String separator, String mark)
            throws Exception {
        String sheet = """
                Student~ID~Section~Notes~Quiz (500)~hw (501)~Current Score
                Points Possible~~~~5~10~(read only)
                "Doe, Zoë"~11~Été~old~~~80
                "Roe, Renée"~12~Été~~3~~60
                """.replace("~", exported.translateEscapes());
        String upload = """
                Student~ID~Section~hw (501)
                Points Possible~~~10
                "Doe, Zoë"~11~Été~%s
                """.formatted(mark).replace("~", separator);
        Path file = Files.writeString(folder.resolve("sheet.txt"), sheet, Charset.forName(charset));
        assertEquals(upload, new String(filled(new Downloads().work("doe_11_1_w.ipynb", 7.5), file), UTF_8));
    }

    @Test
    void aCommaBetweenTabsIsQuotedForCanvas() throws Exception {
        assertFills(
                new Downloads().work("doe_11_1_w.ipynb"),
                "Student\tID\tSection\thw (501)\nDoe, \"J\"\t11\tA\t\n",
                "Student,ID,Section,hw (501)\n\"Doe, \"\"J\"\"\",11,A,10\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"1,000; 750", "1.000; 750", "1\u00a0000; 750", "2.5; 1.88", "0; 7.5"})
    void readsAColumnsMaximum(String maximum, String mark) throws Exception {
        assertFills(
                new Downloads().work("HW_a" + ATTEMPT + "_w.ipynb", 7.5),
                "Last Name\tFirst Name\tUsername\tHW [Total Pts: %s Score] |2\nA\tA\ta\t«%s»".formatted(maximum, mark));
    }

    @Test
    void readsMoodlesThreeDecimalsAsDecimals() throws Exception {
        assertFills(
                new Downloads().work("A_1_assignsubmission_file/w.ipynb", 7),
                MOODLE + "Participant 1,A,a@example.org,Submitted,,«7»,\"10,000\",");
    }

    @Test
    void findsEachAssignmentsColumnByItsTitle() throws Exception {
        Downloads download = new Downloads()
                .stamped("a/1.ipynb", "hw-1 3")
                .stamped("a/2.ipynb", "hw-2 4")
                .stamped("b/3.ipynb", "hw-3 5");
        assertFills(
                download, "Student,ID,HW 2 (1),Quiz (2),HW 1 (3)\nA,1,,,", "Student,ID,HW 2 (1),HW 1 (3)\nA,1,4,3\n");
        assertMisses("no column that is certainly for hw-3");
    }

    @ParameterizedTest
    @CsvSource({"week 2", "502", "Week 2 (502)", "hw=Week 2"})
    void takesTheColumnThatTheTeacherNames(String name) throws Exception {
        column = Optional.of(name);
        assertFills(
                new Downloads().work("a_1_1_w.ipynb"),
                "Student,ID,hw (501),Week 2 (502)\nA,1,,",
                "Student,ID,Week 2 (502)\nA,1,10\n");
    }

    @Test
    void keepsTheWrongHomeworkOutOfTheColumn() throws Exception {
        Downloads download = new Downloads().work("a.ipynb", "b.ipynb").stamped("c.ipynb", "other 5");
        assertFills(download, "Student,ID,Week 1 (501)\nA,1,\nB,2,\nC,3,", "Student,ID,Week 1 (501)\nA,1,10\nB,2,10\n");
        assertMisses("no column that is certainly for other");
    }

    @Test
    void refusesToGuessAColumn() {
        String sheet = "Student,ID,Week 1 (501),Week 2 (502)\nA,1,,";
        Downloads download = new Downloads().work("a/1.ipynb");
        assertRefused("--column and one of these:\n  Week 1 (501)\n  Week 2 (502)", () -> assertFills(download, sheet));
        column = Optional.of("Week");
        assertRefused("--column Week, but it must name exactly one", () -> assertFills(download, sheet));
        column = Optional.of("Week 1");
        download.stamped("a/2.ipynb", "other 5");
        assertRefused("--column 'hw=Week 1 (501)'", () -> assertFills(download, sheet));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                 | lists no students
            name,mark\\nA,                     | must be a sheet that Canvas, Moodle, Blackboard or Brightspace exported
            Student,ID,hw (1)\\nPoints,,2E+1    | hw (1) has 2E+1 points possible, but that must be a plain number
            Student,SIS ID,hw (1)\\nA,1,        | must be a sheet that Canvas
            PK\\3\\4\\0\\0                     | is not text; export the sheet as CSV
            Student,ID,hw (1)\\n"A,1,          | row 2 has a quotation mark out of place
            Student,ID,hw (1)\\nDoe, Jane,1,5  | row 2 has 4 cells, but the header
            """)
    void refusesWhatIsNoSheet(String text, String reason) throws IOException {
        Path sheet = Files.writeString(folder.resolve("sheet.csv"), text.translateEscapes());
        assertRefused(reason, () -> Upload.of(sheet, column));
    }

    private static void assertRefused(String reason, Executable action) {
        String given = assertThrows(Refusal.class, action).reason();
        assertTrue(given.contains(reason), given);
    }

    private void assertFills(Downloads download, String sheet) throws IOException, Refusal {
        assertFills(download, sheet, sheet);
    }

    private void assertFills(Downloads download, String sheet, String upload) throws IOException, Refusal {
        assertFills(download, sheet, upload, UTF_8);
    }

    /** A mark may be followed by a bar, and by what its cell holds beforehand. */
    private void assertFills(Downloads download, String sheet, String upload, Charset charset)
            throws IOException, Refusal {
        String mark = "«([^|»]*)\\|?([^»]*)»";
        Path exported = Files.writeString(folder.resolve("sheet.csv"), sheet.replaceAll(mark, "$2"), charset);
        byte[] filled = filled(download, exported);
        assertArrayEquals(
                upload.replaceAll(mark, "$1").getBytes(charset), filled, new String(filled, charset) + report);
    }

    private byte[] filled(Downloads download, Path exported) throws IOException, Refusal {
        Upload upload = Upload.of(exported, column);
        try (Inbox inbox = Inbox.open(Files.write(folder.resolve("download.zip"), download.zip()))) {
            List<Upload.Mark> marks = new ArrayList<>();
            for (Submission work :
                    inbox.submissions(file -> !Downloads.stampOf(file).isEmpty(), upload.usernames())) {
                marks.add(markOf(work));
            }
            upload.write(marks, new OutputFolder(folder.resolve("out"), report::add), report::add);
        }
        return Files.readAllBytes(folder.resolve("out/upload.csv"));
    }

    private Upload.Mark markOf(Submission work) throws IOException {
        String stamp = Downloads.stampOf(work);
        List<String> parts = Splitter.on(' ').splitToList(stamp.isEmpty() ? " 0" : stamp);
        OptionalDouble score = parts.get(1).equals("unmarked")
                ? OptionalDouble.empty()
                : OptionalDouble.of(Double.parseDouble(parts.get(1)));
        return new Upload.Mark(
                work, parts.get(0), score, 10, Files.writeString(Files.createTempFile(folder, "page", ""), stamp));
    }

    private void assertMisses(String... patterns) throws IOException {
        List<String> rows = Files.readAllLines(folder.resolve("out/unmatched.csv"));
        assertEquals(patterns.length, rows.size() - 1, rows::toString);
        for (int miss = 0; miss < patterns.length; miss++) {
            assertTrue(rows.get(miss + 1).matches(".*" + patterns[miss] + ".*"), rows::toString);
        }
    }

    private Map<String, String> feedback() throws IOException {
        Map<String, String> pages = new HashMap<>();
        try (ZipFile zip = new ZipFile(folder.resolve("out/feedback.zip").toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                pages.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        return pages;
    }
}
