package gridwalk.classroom.platform;

import java.util.Locale;

/** Whose conventions a file follows. */
public enum Platform {
    CANVAS,
    MOODLE,
    BLACKBOARD,
    BRIGHTSPACE,
    NONE;

    @Override
    public String toString() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
