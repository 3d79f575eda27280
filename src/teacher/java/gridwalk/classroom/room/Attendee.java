package gridwalk.classroom.room;

import com.google.common.base.Enums;
import gridwalk.exercise.Verdict.Status;
import gridwalk.internal.Require;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A student in the room, and how each of their exercises stands. */
final class Attendee {
    private static final int MAX_EXERCISES = 80;

    /** What went wrong. Each text may be empty. */
    record Fault(String exercise, String call, String result, String advice) {
        static Fault of(RoomEvent event) {
            return new Fault(event.text("exercise"), event.text("call"), event.text("result"), event.text("advice"));
        }

        /** Faults are alike if they have the same advice, or else the same result on the same input. */
        Fault kind() {
            return advice.isEmpty() ? this : new Fault(exercise, "", "", advice);
        }
    }

    /**
     * One exercise, as the latest verdict left it.
     *
     * @param since when it came to have this status
     * @param id the latest verdict's, since a laptop sends one again if the reply was lost
     */
    record Work(Status status, int wrongTries, long since, Fault fault, String id) {
        static final Work NOT_STARTED = new Work(Status.NOT_ATTEMPTED, 0, 0, new Fault("", "", "", ""), "");

        boolean isWrong() {
            return status == Status.WRONG;
        }
    }

    /** A raised hand. Its code and trace are in the file with this id. */
    record Hand(String id, long since, Fault fault, boolean hasCode) {}

    final String name;
    final String keyHash;
    final Map<String, Work> work = new HashMap<>();
    boolean hasLeft;
    long lastHeard;
    int events;
    int guesses;

    @Nullable
    Hand hand;

    Attendee(String name, String keyHash) {
        this.name = name;
        this.keyHash = keyHash;
    }

    Work workOn(String exercise) {
        return work.getOrDefault(exercise, Work.NOT_STARTED);
    }

    void note(RoomEvent verdict) {
        String exercise = verdict.required("exercise");
        Status status = Enums.getIfPresent(Status.class, verdict.text("status"))
                .toJavaUtil()
                .orElseThrow(() -> Require.broken("status", verdict.text("status"), "that of a verdict"));
        if (!work.containsKey(exercise)) {
            Denial.unlessRoomFor(work.size(), MAX_EXERCISES, "exercises from one student");
        }
        Work before = workOn(exercise);
        if (!before.id.equals(verdict.required("id"))) {
            int tries = before.wrongTries + (status == Status.WRONG ? 1 : 0);
            long since = status == before.status ? before.since : verdict.happened();
            work.put(exercise, new Work(status, tries, since, Fault.of(verdict), verdict.text("id")));
            if (status == Status.RIGHT && hand != null && hand.fault.exercise.equals(exercise)) {
                hand = null;
            }
        }
    }

    /** Returns when their oldest wrong answer began. Whoever has none, or has left, sorts last. */
    long stuckSince() {
        return work.values().stream()
                .filter(each -> each.isWrong() && !hasLeft)
                .mapToLong(Work::since)
                .min()
                .orElse(Long.MAX_VALUE);
    }
}
