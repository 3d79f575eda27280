package gridwalk.cell.classes;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How JShell names what it generates. This is the one thing about it that its API does not promise. */
public final class Wrappers {
    /** Matches a wrapper's name, with dots or with slashes. The names of its nested classes begin so too. */
    public static final Pattern NAME = Pattern.compile("REPL[./]\\$JShell\\$\\w+");

    /** The method that runs a statement, or gives a variable its first value. */
    public static final String STATEMENT = "do_it$";

    private Wrappers() {}

    /** Returns the binary name of the wrapper that a class is or is in, or "" for a class from no cell. */
    public static String of(String className) {
        Matcher name = NAME.matcher(className);
        return name.lookingAt() ? name.group().replace('/', '.') : "";
    }

    /** Returns whether a method runs only once, when its cell does. A {@code var} has a second such method. */
    public static boolean isStatement(String methodName) {
        return methodName.startsWith("do_it");
    }
}
