package gridwalk.classroom.room;

import com.google.gson.JsonObject;
import gridwalk.classroom.ipynb.Json;
import gridwalk.internal.Words;
import gridwalk.internal.room.RoomRules;
import java.util.List;

/**
 * Something that a student or the teacher did.
 *
 * @param millis when, by the room's clock
 * @param student who did it; empty for the teacher
 * @param data as it was sent, so it is read only through the methods here
 */
record RoomEvent(String kind, long millis, String student, JsonObject data) {
    private static final int MAX_CHOICES = 12;

    String text(String field) {
        return Words.shortened(Json.text(data, field).strip(), RoomRules.MAX_TEXT);
    }

    String required(String field) {
        if (text(field).isEmpty()) {
            throw new IllegalArgumentException("the " + field + " is empty, but it must have a value");
        }
        return text(field);
    }

    List<String> choices() {
        List<String> choices = Json.items(Json.at(data, "choices"))
                .map(choice -> Words.shortened(Json.text(choice).strip(), RoomRules.MAX_TEXT))
                .filter(choice -> !choice.isEmpty())
                .distinct()
                .toList();
        Denial.unlessRoomFor(choices.size() - 1, MAX_CHOICES, "choices for a question");
        return choices;
    }

    /** Returns when it happened on the laptop, which may have had to keep it for a while. */
    long happened() {
        return text("age").matches("\\d{1,8}") ? millis - Long.parseLong(text("age")) : millis;
    }
}
