package gridwalk.classroom.room;

import com.univocity.parsers.csv.CsvWriter;
import gridwalk.view.internal.table.Csv;
import java.io.StringWriter;
import java.util.Comparator;
import java.util.stream.Stream;

/** The hour as CSV. */
final class HourSheet {
    private final StringWriter text = new StringWriter();
    private final CsvWriter csv = new CsvWriter(text, Csv.settings("\r\n"));

    private HourSheet(String... titles) {
        text.append(Csv.BYTE_ORDER_MARK);
        csv.writeHeaders(titles);
    }

    /** Returns a row for each student and exercise. */
    static String ofWork(Hour hour, long now) {
        HourSheet sheet = new HourSheet(
                "student", "exercise", "status", "wrong_tries", "seconds_stuck", "call", "result", "advice");
        hour.students.values().stream()
                .sorted(Comparator.comparing(student -> student.name))
                .forEach(student -> hour.exercises.forEach(exercise -> {
                    Attendee.Work work = student.workOn(exercise);
                    long until = Math.min(now, student.lastHeard);
                    sheet.add(
                            student.name,
                            exercise,
                            work.status(),
                            work.wrongTries(),
                            work.isWrong() ? Math.max(0, until - work.since()) / 1000 : 0,
                            work.fault().call(),
                            work.fault().result(),
                            work.fault().advice());
                }));
        return sheet.finish();
    }

    /** Returns how many gave each answer to each question, with no names. */
    static String ofAnswers(Hour hour) {
        HourSheet sheet = new HourSheet("question", "round", "answer", "count");
        for (Poll poll : hour.polls) {
            for (int round = 0; round < poll.rounds.size(); round++) {
                for (Poll.Bar bar : poll.bars()) {
                    sheet.add(
                            poll.question, round + 1, bar.answer(), bar.counts().get(round));
                }
            }
        }
        return sheet.finish();
    }

    private void add(Object... fields) {
        csv.writeRow(Stream.of(fields).map(field -> Csv.inert(field.toString())).toArray(String[]::new));
    }

    private String finish() {
        csv.close();
        return text.toString();
    }
}
