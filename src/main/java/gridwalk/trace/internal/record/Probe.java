package gridwalk.trace.internal.record;

import org.jspecify.annotations.Nullable;

/** What a cell's code calls while it has probes in it. Only a trace's own thread is recorded. */
public final class Probe {
    private static final Reach[] REACHES = Reach.values();

    /** Counts the lines of cells that other threads have run. A lost update does no harm, so it needs no lock. */
    static int linesElsewhere;

    private Probe() {}

    private static @Nullable Recorder recorder() {
        return Thread.currentThread() instanceof TracedThread thread ? thread.recorder : null;
    }

    /** Reports that a method has begun, with the values of its parameters. */
    public static void enter(@Nullable Object[] arguments, int method) {
        Recorder recorder = recorder();
        if (recorder != null) {
            recorder.enter(method, arguments);
        }
    }

    /** Reports that a cell's method has begun which takes no steps, and whether it may change anything. */
    public static void enterUnseen(boolean mayChange) {
        Recorder recorder = recorder();
        if (recorder != null) {
            recorder.enterUnseen(mayChange ? Reach.EVERYTHING : Reach.NOTHING);
        }
    }

    /** Reports that a line is about to run, with the values of its site's variables. */
    public static void line(@Nullable Object[] values, int site) {
        if (!(Thread.currentThread() instanceof TracedThread thread)) {
            linesElsewhere++;
        } else if (thread.recorder == null) {
            thread.steps++;
        } else {
            thread.recorder.line(site, values);
        }
    }

    /** Reports that a method is about to return this value. */
    public static void exit(@Nullable Object value) {
        Recorder recorder = recorder();
        if (recorder != null) {
            recorder.exit(value);
        } else {
            linesElsewhere++;
        }
    }

    /** Reports that a method is about to return no value. */
    public static void exit() {
        exit(Constant.NOTHING);
    }

    /** Reports that a method is ending because of this exception. */
    public static void fail(Throwable failure) {
        Recorder recorder = recorder();
        if (recorder != null) {
            recorder.fail(failure);
        }
    }

    /** Reports that a static variable of this class has been read or written. */
    public static void global(Class<?> owner, int variable, boolean isWritten) {
        Recorder recorder = recorder();
        if (recorder != null) {
            recorder.global(owner, variable, isWritten);
        }
    }

    /** Reports that an array's item is about to be read. */
    public static void read(@Nullable Object array, int index) {
        Recorder recorder = recorder();
        if (recorder != null) {
            recorder.heap().willRead(array, index);
        }
    }

    /** Reports that an array's item is about to be written. */
    public static void write(@Nullable Object array, int index) {
        Recorder recorder = recorder();
        if (recorder != null) {
            recorder.heap().willWrite(array, index);
        }
    }

    /** Reports that a field of this object is about to be written. */
    public static void change(@Nullable Object object) {
        Recorder recorder = recorder();
        if (recorder != null) {
            recorder.heap().willChange(object);
        }
    }

    /** Reports that a library is about to be called, with the ordinal of that call's {@link Reach}. */
    public static void callLibrary(int reach) {
        Recorder recorder = recorder();
        if (recorder != null) {
            recorder.callLibrary(REACHES[reach]);
        }
    }

    /** Reports that an iterator is about to be asked. A stream's runs that stream, which may do anything. */
    public static void iterate(@Nullable Object iterator) {
        Recorder recorder = recorder();
        if (recorder != null
                && iterator != null
                && iterator.getClass().getName().startsWith("java.util.Spliterators")) {
            recorder.callLibrary(Reach.EVERYTHING);
        }
    }

    /** Reports that a method of a cell's class is about to be called. */
    public static void callCell() {
        Recorder recorder = recorder();
        if (recorder != null) {
            recorder.callCell();
        }
    }
}
