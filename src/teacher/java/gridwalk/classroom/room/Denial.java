package gridwalk.classroom.room;

/** A request that the room turns down, with its HTTP status and a sentence for the sender. */
final class Denial extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;

    Denial(int status, String reason) {
        super(reason, null, false, false);
        this.status = status;
    }

    /** Refuses one more of something, if there are as many as there may be. */
    static void unlessRoomFor(int present, int limit, String things) {
        if (present >= limit) {
            throw new Denial(409, "The room takes at most " + limit + " " + things + ".");
        }
    }
}
