package gridwalk.trace.internal.record;

import java.util.Arrays;

/**
 * The base for delta encoding: the values last stored for one variable, or for one access on one line. {@link Tape} and
 * its readers update theirs in the same way.
 */
public final class Context {
    /** The last int or long. */
    public long number;

    /** The id of the last object that was stored as a value. */
    public long reference;

    /** The id of the last object whose item was read or written. */
    public long object;

    /** The last index that was accessed. */
    public long index;

    /** The contexts of one tape. */
    public static final class Table {
        private static final int ACCESSES_A_SITE = 8;

        private Context[] variables = {};
        private Context[] accesses = {};
        private int site;
        private int access;

        /** Notes that a line begins. */
        public void step(int newSite) {
            site = newSite;
            access = 0;
        }

        /** Returns a variable's context. */
        public Context of(int variable) {
            variables = reaching(variables, variable);
            return variables[variable];
        }

        /** Returns the context of the line's next access, splice or return. */
        public Context next() {
            int key = site * ACCESSES_A_SITE + Math.min(access++, ACCESSES_A_SITE - 1);
            accesses = reaching(accesses, key);
            return accesses[key];
        }

        private static Context[] reaching(Context[] contexts, int key) {
            Context[] enough = key < contexts.length ? contexts : Arrays.copyOf(contexts, 2 * key + 1);
            if (enough[key] == null) {
                enough[key] = new Context();
            }
            return enough;
        }
    }
}
