package gridwalk.internal;

import org.jspecify.annotations.Nullable;

/** Checks of arguments. Every message gives the name, the value and the rule. */
public final class Require {
    private Require() {}

    /** Returns the value if it is from {@code min} to {@code max}. */
    public static int between(String name, int value, int min, int max) {
        return (int) between(name, (long) value, min, max);
    }

    /** Returns the value if it is from {@code min} to {@code max}. */
    public static long between(String name, long value, long min, long max) {
        if (value < min || value > max) {
            throw broken(name, value, "from " + Words.count(min) + " to " + Words.count(max));
        }
        return value;
    }

    /** Returns the value if it is {@code min} or more. */
    public static int atLeast(String name, int value, int min) {
        if (value < min) {
            throw broken(name, value, "at least " + min);
        }
        return value;
    }

    /** Returns the value if it is not null. */
    public static <T> T present(String name, @Nullable T value) {
        if (value == null) {
            throw new IllegalArgumentException(name + " = null, but " + name + " must have a value");
        }
        return value;
    }

    /** Refuses an allocation that would take more than half of the heap, before it is tried. */
    public static void memory(String purpose, long bytes, String advice) {
        long available = Runtime.getRuntime().maxMemory() / 2;
        if (bytes > available) {
            throw new IllegalArgumentException(purpose + " needs " + Words.count((bytes >> 20) + 1)
                    + " MB, but at most half of Java's memory, " + Words.count(available >> 20)
                    + " MB, may be used: " + advice);
        }
    }

    /** Returns the exception "name = value, but name must be rule". */
    public static IllegalArgumentException broken(String name, Object value, String rule) {
        return new IllegalArgumentException(name + " = " + value + ", but " + name + " must be " + rule);
    }
}
