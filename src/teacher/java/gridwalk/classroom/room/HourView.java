package gridwalk.classroom.room;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import gridwalk.classroom.room.Attendee.Fault;
import gridwalk.classroom.room.Attendee.Hand;
import gridwalk.classroom.room.Attendee.Work;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the teacher's page draws. It goes there as JSON. */
record HourView(
        List<String> exercises,
        List<Row> students,
        List<Group> mistakes,
        List<Raised> hands,
        List<Tally> polls,
        List<Sent> files) {
    private static final int MAX_GROUPS = 40;
    private static final int MAX_BARS = 12;
    private static final long MILLIS_OF_SILENCE = 15_000;

    /** A student, with a square for each exercise. Their presence is "here", "left" or "no contact". */
    record Row(String name, String presence, List<Square> work) {}

    /** The mistake is an index into the groups, or -1. */
    record Square(String status, int wrongTries, long since, int mistake) {}

    /** The students who are making one mistake now. The fault is the commonest, which {@code alike} of them have. */
    record Group(Fault fault, int count, long alike) {}

    record Raised(String name, Hand hand) {}

    /** It has the commonest answers' bars, and the number of answers in each round. */
    record Tally(
            int id,
            String question,
            List<String> choices,
            boolean isOpen,
            List<Integer> answers,
            List<Poll.Bar> bars) {}

    record Sent(String name, int received) {}

    static HourView of(Hour hour, long now) {
        List<Attendee> students = hour.students.values().stream()
                .sorted(Comparator.comparingLong(Attendee::stuckSince).thenComparing(each -> each.name))
                .toList();
        List<Group> groups = groupsOf(students);
        List<Fault> kinds = groups.stream().map(group -> group.fault.kind()).toList();
        return new HourView(
                List.copyOf(hour.exercises),
                students.stream().map(each -> rowOf(each, hour, kinds, now)).toList(),
                groups,
                students.stream()
                        .flatMap(each -> Stream.ofNullable(each.hand).map(hand -> new Raised(each.name, hand)))
                        .sorted(comparing(raised -> raised.hand.since()))
                        .toList(),
                hour.polls.stream()
                        .map(poll -> tallyOf(poll, poll.equals(hour.open)))
                        .toList(),
                hour.files.values().stream()
                        .map(file -> new Sent(file.name(), file.receivers().size()))
                        .toList());
    }

    private static Row rowOf(Attendee student, Hour hour, List<Fault> kinds, long now) {
        String presence =
                student.hasLeft ? "left" : now - student.lastHeard > MILLIS_OF_SILENCE ? "no contact" : "here";
        List<Square> squares = hour.exercises.stream()
                .map(student::workOn)
                .map(work -> new Square(
                        work.status().name(),
                        work.wrongTries(),
                        work.since(),
                        work.isWrong() ? kinds.indexOf(work.fault().kind()) : -1))
                .toList();
        return new Row(student.name, presence, squares);
    }

    private static List<Group> groupsOf(List<Attendee> students) {
        Map<Fault, List<Fault>> byKind = students.stream()
                .filter(student -> !student.hasLeft)
                .flatMap(student -> student.work.values().stream())
                .filter(Work::isWrong)
                .map(Work::fault)
                .collect(groupingBy(Fault::kind, LinkedHashMap::new, toList()));
        return byKind.values().stream()
                .sorted(comparing(faults -> -faults.size()))
                .limit(MAX_GROUPS)
                .map(HourView::groupOf)
                .toList();
    }

    private static Group groupOf(List<Fault> faults) {
        Map<Fault, Long> counts = faults.stream().collect(groupingBy(fault -> fault, LinkedHashMap::new, counting()));
        Map.Entry<Fault, Long> commonest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue());
        return new Group(commonest.getKey(), faults.size(), commonest.getValue());
    }

    private static Tally tallyOf(Poll poll, boolean isOpen) {
        List<Poll.Bar> bars = poll.bars();
        List<Poll.Bar> commonest = bars.stream()
                .sorted(comparing(bar -> -bar.total()))
                .limit(MAX_BARS)
                .toList();
        return new Tally(
                poll.id,
                poll.question,
                poll.choices,
                isOpen,
                poll.rounds.stream().map(Map::size).toList(),
                bars.stream().filter(commonest::contains).toList());
    }
}
