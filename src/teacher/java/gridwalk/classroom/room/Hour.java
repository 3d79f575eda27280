package gridwalk.classroom.room;

import gridwalk.internal.Require;
import gridwalk.internal.room.RoomRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of a room. An event that is refused changes nothing. Whoever uses it holds its lock. */
final class Hour {
    private static final int MAX_STUDENTS = 500;
    private static final int MAX_EXERCISES = 200;
    private static final int MAX_POLLS = 200;
    private static final int MAX_GUESSES = 80;
    private static final int MAX_EVENTS = 3000;
    private static final int MAX_FILES = 20;

    /** A file that was handed out, and who has fetched it. */
    record Handed(String name, Set<String> receivers) {}

    /** By name, in lower case. */
    final Map<String, Attendee> students = new HashMap<>();

    /** In the order in which they were first checked. */
    final Set<String> exercises = new LinkedHashSet<>();

    final List<Poll> polls = new ArrayList<>();
    final Map<String, Handed> files = new LinkedHashMap<>();

    /** The question that the teacher is asking now. */
    @Nullable
    Poll open;

    private int pollsMade;

    /** Returns the student who holds this name with this key. */
    Attendee holder(String name, String keyHash) {
        return find(name).filter(student -> student.keyHash.equals(keyHash)).orElseThrow(Hour::unknown);
    }

    private Optional<Attendee> find(String name) {
        return Optional.ofNullable(students.get(name.toLowerCase(Locale.ROOT)));
    }

    private static Denial unknown() {
        return new Denial(403, "The room does not know you any more. Join it again with Room.join.");
    }

    void apply(RoomEvent event) {
        if (event.student().isEmpty()) {
            applyTeachers(event);
            return;
        }
        Attendee student = event.kind().equals("join")
                ? admit(event)
                : find(event.student()).orElseThrow(Hour::unknown);
        Denial.unlessRoomFor(student.events, MAX_EVENTS, "messages from one student");
        switch (event.kind()) {
            case "join" -> student.hasLeft = false;
            case "leave" -> {
                student.hasLeft = true;
                student.hand = null;
            }
            case "verdict" -> note(student, event);
            case "hand" -> raiseHand(student, event);
            case "guess" -> guess(student, event);
            case "vote" -> vote(student, event);
            case "file" -> file(event.text("id")).receivers().add(student.name);
            default -> throw new Denial(404, "A student cannot send that.");
        }
        student.events++;
        student.lastHeard = event.millis();
    }

    private Attendee admit(RoomEvent event) {
        Attendee student = find(event.student()).orElseGet(() -> {
            Denial.unlessRoomFor(students.size(), MAX_STUDENTS, "students");
            return new Attendee(event.student(), event.required("key"));
        });
        if (!student.keyHash.equals(event.required("key"))) {
            throw Require.broken(
                    "name",
                    event.student(),
                    "one that is not in use. Add an initial; or if it is yours from another computer, ask your teacher"
                            + " to remove it");
        }
        students.put(student.name.toLowerCase(Locale.ROOT), student);
        return student;
    }

    private void note(Attendee student, RoomEvent verdict) {
        if (!exercises.contains(verdict.text("exercise"))) {
            Denial.unlessRoomFor(exercises.size(), MAX_EXERCISES, "exercises");
        }
        student.note(verdict);
        exercises.add(verdict.text("exercise"));
    }

    /** Whoever raises a hand again keeps their place in the line. */
    private static void raiseHand(Attendee student, RoomEvent event) {
        long since = student.hand == null ? event.millis() : student.hand.since();
        boolean hasCode = !event.text("code").isEmpty();
        student.hand = new Attendee.Hand(event.required("id"), since, Attendee.Fault.of(event), hasCode);
    }

    /** A guess uncovers the answer, so only a student's first one counts. */
    private void guess(Attendee student, RoomEvent event) {
        String question = event.required("question");
        List<String> choices = event.choices();
        Poll poll = polls.stream()
                .filter(each -> each.question.equals(question) && each.choices.equals(choices))
                .findFirst()
                .orElseGet(() -> newPoll(question, choices));
        String answer = poll.counted(event.required("answer"));
        if (!poll.rounds.get(0).containsKey(student.name)) {
            Denial.unlessRoomFor(student.guesses, MAX_GUESSES, "guesses from one student");
            student.guesses++;
            poll.rounds.get(0).put(student.name, answer);
            keep(poll);
        }
    }

    private Poll newPoll(String question, List<String> choices) {
        Denial.unlessRoomFor(polls.size(), MAX_POLLS, "questions");
        return new Poll(pollsMade, question, choices);
    }

    private void keep(Poll poll) {
        if (!polls.contains(poll)) {
            polls.add(poll);
            pollsMade++;
        }
    }

    /** A vote from the page names its round, so that one which arrives late is not counted for the next. */
    private void vote(Attendee student, RoomEvent event) {
        if (open == null || !List.of("", roundOf(open)).contains(event.text("round"))) {
            throw new Denial(409, "Your teacher is not asking that now.");
        }
        open.latestRound().put(student.name, open.counted(event.required("answer")));
    }

    static String roundOf(Poll poll) {
        return poll.id + "." + poll.rounds.size();
    }

    Handed file(String id) {
        return Optional.ofNullable(files.get(id)).orElseThrow(() -> new Denial(404, "There is no such file."));
    }

    private void applyTeachers(RoomEvent event) {
        switch (event.kind()) {
            case "ask" -> {
                open = newPoll(event.required("question"), event.choices());
                keep(open);
            }
            case "again" -> {
                Poll poll = polls.stream()
                        .filter(each -> event.text("id").equals(String.valueOf(each.id)))
                        .findFirst()
                        .orElseThrow(() -> new Denial(404, "There is no such question."));
                poll.beginRound();
                open = poll;
            }
            case "close" -> open = null;
            case "lower" -> find(event.text("name")).ifPresent(student -> student.hand = null);
            case "remove" -> find(event.text("name")).ifPresent(this::remove);
            case "handout" -> {
                Denial.unlessRoomFor(files.size(), MAX_FILES, "files");
                files.put(event.text("id"), new Handed(RoomRules.fileName(event.text("name")), new HashSet<>()));
            }
            default -> throw new Denial(404, "The page cannot do that.");
        }
    }

    /** Frees the name, and takes away all that came only from them. */
    @SuppressWarnings("ReferenceEquality") // A poll is itself, whatever it holds.
    private void remove(Attendee gone) {
        students.values().remove(gone);
        exercises.removeIf(exercise -> students.values().stream().noneMatch(each -> each.work.containsKey(exercise)));
        for (Poll poll : List.copyOf(polls)) {
            boolean hadAnswered = poll.rounds.get(0).containsKey(gone.name);
            poll.rounds.forEach(round -> round.remove(gone.name));
            if (hadAnswered && poll != open && poll.rounds.stream().allMatch(Map::isEmpty)) {
                polls.remove(poll);
            }
        }
        files.values().forEach(file -> file.receivers().remove(gone.name));
    }

    /** Returns all that a student is ever told: the open question, their own answer to it, and the files. */
    Map<String, Object> newsFor(Attendee student) {
        Map<String, String> names = new LinkedHashMap<>();
        files.forEach((id, file) -> names.put(id, file.name()));
        if (open == null) {
            return Map.of("files", names);
        }
        String answer = open.latestRound().getOrDefault(student.name, "");
        return Map.of(
                "files",
                names,
                "question",
                Map.of("round", roundOf(open), "text", open.question, "choices", open.choices, "answer", answer));
    }
}
