package gridwalk.classroom.runner;

import com.google.errorprone.annotations.FormatMethod;

/** Stands in for the methods that the kernel gives every cell. In grading there is no page to show anything on. */
public final class Displays {
    private Displays() {}

    @FormatMethod
    public static void printf(String format, Object... arguments) {
        System.out.printf(format, arguments);
    }

    public static String display(Object value, String... types) {
        return "";
    }

    public static void updateDisplay(String id, Object value, String... types) {}
}
