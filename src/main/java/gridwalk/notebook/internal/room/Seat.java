package gridwalk.notebook.internal.room;

import gridwalk.internal.room.JoinCode;

/**
 * One student in one room.
 *
 * @param key the secret with which they hold their name there
 */
public record Seat(JoinCode code, String name, String key) {}
