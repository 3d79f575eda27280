package gridwalk.notebook;

import gridwalk.internal.Notices;
import gridwalk.notebook.internal.Setup;
import gridwalk.notebook.internal.room.Attendance;
import java.util.function.Function;

/**
 * Lets your teacher see how the exercises are going. Nothing is sent until you join, and your code only if you raise a
 * hand.
 *
 * <pre>{@code
 * Room.join("the code on the projector", "Your name")
 * }</pre>
 *
 * <p>Each method prints what it did, or that the room could not be reached. Outside a notebook, and so when work is
 * graded, they do nothing.
 */
public final class Room {
    private Room() {}

    /**
     * Joins a room, in all of your notebooks, for the rest of the day.
     *
     * @throws IllegalArgumentException if the code is mistyped, or the name is in use or has not 1 to 40 characters
     */
    public static void join(String code, String name) {
        act(attendance -> attendance.join(code, name));
    }

    /**
     * Joins the room on a class server, which needs no code.
     *
     * @throws IllegalArgumentException if the name is in use, or has not 1 to 40 characters
     */
    public static void join(String name) {
        act(attendance -> attendance.joinHere(name));
    }

    /** Asks for help. It sends the cell of this notebook's last check and its trace, if that check failed. */
    public static void raiseHand() {
        act(Attendance::raiseHand);
    }

    /**
     * Answers the question that your teacher is asking, with a choice's letter or your own words. In Gridwalk's
     * JupyterLab the question also appears by itself.
     *
     * @throws IllegalArgumentException if the answer is null, or is none of the question's choices
     */
    public static void answer(String answer) {
        act(attendance -> attendance.answer(answer));
    }

    /** Leaves the room, in all of your notebooks. */
    public static void leave() {
        act(Attendance::leave);
    }

    private static void act(Function<Attendance, String> action) {
        Setup.attendance().map(action).ifPresent(Notices::post);
    }
}
