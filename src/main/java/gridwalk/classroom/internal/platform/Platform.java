package gridwalk.classroom.internal.platform;

/** Whose conventions a file follows. */
public enum Platform {
    CANVAS,
    MOODLE,
    BLACKBOARD,
    BRIGHTSPACE,
    NONE
}
