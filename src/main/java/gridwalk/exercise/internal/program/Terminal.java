package gridwalk.exercise.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the parts of {@code System}, {@code Runtime} and {@code IO} through which a program reaches its
 * terminal. Each {@link ProgramLoader} defines a copy of this class, so its static fields belong to one run. It may
 * therefore use nothing but the JDK.
 */
public final class Terminal {
    /** Stands in for {@code System.in}. */
    public static InputStream in = InputStream.nullInputStream();

    /** Stands in for {@code System.out}. */
    public static PrintStream out = System.out;

    /** Stands in for {@code System.err}. */
    public static PrintStream err = System.err;

    private static @Nullable IntConsumer ending;
    private static @Nullable BufferedReader lines;

    private Terminal() {}

    /** Connects the streams, and what ends the program with a status. */
    public static void open(InputStream input, PrintStream output, PrintStream errors, IntConsumer exit) {
        in = input;
        out = output;
        err = errors;
        ending = exit;
    }

    /** Stands in for {@code System.setIn}. */
    public static void setIn(InputStream stream) {
        in = stream;
    }

    /** Stands in for {@code System.setOut}. */
    public static void setOut(PrintStream stream) {
        out = stream;
    }

    /** Stands in for {@code System.setErr}. */
    public static void setErr(PrintStream stream) {
        err = stream;
    }

    /** Stands in for {@code System.console}. A program whose input is redirected has none. */
    public static @Nullable Console console() {
        return null;
    }

    /** Stands in for {@code System.exit}. */
    public static void exit(int status) {
        if (ending != null) {
            ending.accept(status);
        }
    }

    /** Stands in for {@code Runtime.exit}. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    /** Stands in for {@code Runtime.halt}. */
    public static void halt(Runtime runtime, int status) {
        exit(status);
    }

    /** Stands in for {@code IO.print}. */
    public static void print(Object value) {
        out.print(value);
    }

    /** Stands in for {@code IO.println}. */
    public static void println(Object value) {
        out.println(value);
    }

    /** Stands in for {@code IO.println}. */
    public static void println() {
        out.println();
    }

    /** Stands in for {@code IO.readln}. */
    public static @Nullable String readln() throws IOException {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(in, UTF_8));
        }
        return lines.readLine();
    }

    /** Stands in for {@code IO.readln}. */
    public static @Nullable String readln(String prompt) throws IOException {
        print(prompt);
        return readln();
    }
}
