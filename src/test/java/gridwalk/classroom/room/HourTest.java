package gridwalk.classroom.room;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static gridwalk.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The room's logic, with no socket. The clock moves a second with each event. */
class HourTest {
    @TempDir
    Path rooms;

    private HourFolder folder;
    private long now;

    @BeforeEach
    void open() throws IOException {
        folder = HourFolder.open(rooms, 1, false);
        for (String name : List.of("A", "B", "C", "D")) {
            send(name, "join", "key:" + name);
        }
    }

    private void send(String student, String kind, String fields) throws IOException {
        now += 1000;
        JsonObject data = JsonParser.parseString("{" + fields + "}").getAsJsonObject();
        folder.record(new RoomEvent(kind, now, student, data));
    }

    private void verdict(String student, String status, String fields) throws IOException {
        send(student, "verdict", "id:" + now + ",exercise:myWrap,status:" + status + fields);
    }

    private HourView view() {
        return HourView.of(folder.hour, now);
    }

    private List<String> order() {
        return view().students().stream().map(HourView.Row::name).toList();
    }

    @Test
    void whoeverHasBeenStuckLongestComesFirst() throws IOException {
        verdict("C", "WRONG", "");
        verdict("B", "WRONG", "");
        verdict("C", "WRONG", "");
        assertEquals(List.of("C", "B", "A", "D"), order());
        assertEquals(
                new HourView.Square("WRONG", 2, 5000, 0),
                view().students().get(0).work().get(0));
        verdict("D", "WRONG", ",age:60000");
        verdict("C", "RIGHT", "");
        assertEquals(List.of("D", "B", "A", "C"), order());
    }

    @Test
    void aVerdictThatIsSentAgainCountsOnce() throws IOException {
        verdict("A", "WRONG", ",id:same");
        verdict("A", "WRONG", ",id:same");
        assertEquals(1, view().students().get(0).work().get(0).wrongTries());
    }

    @Test
    void mistakesAreGroupedByAdviceOrElseByCallAndResult() throws IOException {
        verdict("A", "WRONG", ",call:one,result:x");
        verdict("B", "WRONG", ",call:one,result:y");
        verdict("C", "WRONG", ",call:one,result:x,advice:Sign");
        verdict("D", "WRONG", ",call:two,result:z,advice:Sign");
        assertEquals(List.of(2, 1, 1), groupSizes());
        assertEquals(1, view().mistakes().get(0).alike());
        verdict("B", "WRONG", ",call:one,result:x");
        verdict("C", "RIGHT", "");
        assertEquals(List.of(2, 1), groupSizes());
    }

    private List<Integer> groupSizes() {
        return view().mistakes().stream().map(HourView.Group::count).toList();
    }

    @Test
    void aHandGoesDownWhenItsExerciseIsRight() throws IOException {
        send("B", "hand", "id:b,exercise:other");
        send("A", "hand", "id:a,exercise:myWrap");
        verdict("A", "RIGHT", "");
        verdict("B", "RIGHT", "");
        assertEquals(
                List.of("B"), view().hands().stream().map(HourView.Raised::name).toList());
    }

    @Test
    void aNameIsHeldUntilTheTeacherRemovesIt() throws IOException {
        send("A", "leave", "");
        assertRefused("not in use", () -> send("a", "join", "key:other"));
        assertThrows(Denial.class, () -> folder.hour.holder("A", "B"));
        assertThrows(Denial.class, () -> send("B", "remove", "name:A"));
        send("", "remove", "name:A");
        send("a", "join", "key:other");
        assertEquals("a", folder.hour.holder("A", "other").name);
    }

    @Test
    void onlyAFirstGuessCountsAndNumbersAreInOrder() throws IOException {
        send("A", "guess", "question:Q,answer:'10'");
        send("A", "guess", "question:Q,answer:'8'");
        send("B", "guess", "question:Q,answer:'9.0'");
        send("C", "guess", "question:Q,answer:'9'");
        assertEquals(
                List.of(new Poll.Bar("9", List.of(2L)), new Poll.Bar("10", List.of(1L))),
                view().polls().get(0).bars());
    }

    @Test
    void aQuestionCanBeAskedTwiceAndALateVoteIsRefused() throws IOException {
        send("", "ask", "question:Q,choices:[yes,no]");
        send("A", "vote", "answer:a");
        send("B", "vote", "answer:yes");
        assertRefused("a letter from A to B", () -> send("C", "vote", "answer:C"));
        send("", "again", "id:0");
        assertThrows(Denial.class, () -> send("C", "vote", "round:'0.1',answer:yes"));
        send("A", "vote", "round:'0.2',answer:no");
        assertContains("Q,1,yes,2\r\nQ,1,no,0\r\nQ,2,yes,0\r\nQ,2,no,1\r\n", HourSheet.ofAnswers(folder.hour));
        assertContains("answer=no", newsFor("A"));
        assertLacks("answer=no", newsFor("B"));
    }

    private String newsFor(String name) {
        return folder.hour.newsFor(folder.hour.holder(name, name)).toString();
    }

    @Test
    void theSheetHasEveryStudentAndExerciseAndNoFormula() throws IOException {
        send("=1+1", "join", "key:k");
        verdict("=1+1", "WRONG", ",result:'@x'");
        String sheet = HourSheet.ofWork(folder.hour, now);
        assertContains("\"'=1+1\",myWrap,WRONG,1,0,,\"'@x\",", sheet);
        assertContains("D,myWrap,NOT_ATTEMPTED,0", sheet);
    }

    @Test
    void oneStudentCannotFillTheTable() throws IOException {
        for (int number = 0; number < 80; number++) {
            verdict("A", "RIGHT", ",exercise:e" + number);
        }
        assertContains(
                "at most 80",
                assertThrows(Denial.class, () -> verdict("A", "RIGHT", "")).getMessage());
        assertRefused("status = GOOD", () -> verdict("B", "GOOD", ""));
        assertEquals(80, view().exercises().size());
    }

    @Test
    void anHourSurvivesACrashInTheMiddleOfALine() throws IOException {
        verdict("A", "WRONG", ",call:one");
        Files.writeString(folder.path.resolve("events.jsonl"), "{\"kind\":\"ver", StandardOpenOption.APPEND);
        folder = HourFolder.open(rooms, 1, false);
        send("", "ask", "question:Q");
        HourView before = view();
        assertEquals(1, before.mistakes().size());
        folder = HourFolder.open(rooms, 1, false);
        assertEquals(before, view());
        folder = HourFolder.open(rooms, 1, true);
        assertEquals(List.of(), order());
    }
}
