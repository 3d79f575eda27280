package gridwalk.trace.internal.record;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the probes' numbers stand for: the methods, lines and variables of the cells' code. It is thread-safe. */
public final class CodeIndex {
    /** The lines of a cell from {@code first} to {@code last}. */
    public record Span(int first, int last) {
        /** Returns whether the line is one of them. */
        public boolean contains(int line) {
            return first <= line && line <= last;
        }
    }

    /**
     * A method, constructor or lambda.
     *
     * @param cell the text of the cell that it is in
     * @param parameters the variables that its arguments go into
     */
    public record Method(String name, String cell, List<Span> loops, List<Integer> parameters) {
        static final String LAMBDA = "lambda";
        static final String STATEMENT = "the cell";

        /** Returns whether it has a name in its cell, which a lambda and a cell's own statement have not. */
        public boolean isNamed() {
            return !name.equals(LAMBDA) && !name.equals(STATEMENT);
        }
    }

    /**
     * A place where a line begins.
     *
     * @param variables the local variables that have a value there
     */
    public record Site(int method, int line, List<Integer> variables) {}

    /**
     * A variable.
     *
     * @param owner the class that holds it if it is static, as a notebook's variables are, and otherwise empty
     */
    public record Variable(String name, String owner) {
        /** Returns whether it outlives every call. */
        public boolean isGlobal() {
            return !owner.isEmpty();
        }
    }

    private final List<Method> methods = new ArrayList<>();
    private final List<Site> sites = new ArrayList<>();
    private final List<Variable> variables = new ArrayList<>();
    private final Set<String> shownClasses = new HashSet<>();

    synchronized int add(Method method) {
        methods.add(method);
        return methods.size() - 1;
    }

    synchronized int add(Site site) {
        sites.add(site);
        return sites.size() - 1;
    }

    /** Adds a variable. Every method that uses a global one gets the same number for it. */
    synchronized int add(Variable variable) {
        int known = variable.isGlobal() ? variables.indexOf(variable) : -1;
        if (known < 0) {
            variables.add(variable);
        }
        return known < 0 ? variables.size() - 1 : known;
    }

    synchronized void show(String className) {
        shownClasses.add(className);
    }

    /** Returns whether the class came from a cell that may be shown. */
    synchronized boolean shows(String className) {
        return shownClasses.contains(className);
    }

    /** Returns the method with this number. */
    public synchronized Method method(int id) {
        return methods.get(id);
    }

    /** Returns the site with this number. */
    public synchronized Site site(int id) {
        return sites.get(id);
    }

    /** Returns the variable with this number. */
    public synchronized Variable variable(int id) {
        return variables.get(id);
    }
}
