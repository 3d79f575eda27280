/** What both ends of a room must agree on: the {@link gridwalk.internal.room.JoinCode}, and the limits. */
package gridwalk.internal.room;
