/**
 * The live class. Start with {@code Hour}, which is the room's state and knows no HTTP. Only a {@code RoomEvent} changes
 * it, and the {@code HourFolder} keeps each, so a restart plays them again. {@code HourView} and {@code HourSheet} read
 * it for the teacher. {@link gridwalk.classroom.room.RoomServer} puts two doors in front of it: {@code StudentDoor} over
 * TLS, and {@code TeacherDoor} on loopback.
 */
package gridwalk.classroom.room;
