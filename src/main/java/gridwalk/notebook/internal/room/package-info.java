/**
 * A student's end of the room. Start with {@link gridwalk.notebook.internal.room.Attendance}, which does what {@code
 * Room} offers. A {@code Seat} is one student in one room, a {@code SeatFolder} shares it between notebooks, and a
 * {@code Courier} sends and fetches in the background, over a {@code RoomClient}.
 */
package gridwalk.notebook.internal.room;
