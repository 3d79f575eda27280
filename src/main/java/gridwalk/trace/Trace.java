package gridwalk.trace;

import com.google.common.base.Throwables;
import gridwalk.internal.Require;
import gridwalk.internal.Texts;
import gridwalk.internal.Words;
import gridwalk.runtime.Agent;
import gridwalk.runtime.CannotRun;
import gridwalk.trace.internal.page.CallTree;
import gridwalk.trace.internal.page.Still;
import gridwalk.trace.internal.page.TracePage;
import gridwalk.trace.internal.record.Recording;
import gridwalk.trace.internal.replay.CallLog;
import gridwalk.trace.internal.replay.Finding;
import gridwalk.trace.internal.replay.Replay;
import gridwalk.view.Drawable;
import gridwalk.view.Show;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.player.Quizzable;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.UndeclaredThrowableException;
import java.time.Duration;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;

/**
 * A run of your own code, line by line. On the last line of a cell it draws itself as a player.
 *
 * <pre>{@code
 * Trace.of(() -> mySpiral(2))
 * }</pre>
 *
 * <p>There is a step for each line of a cell that is about to run, on the thread that starts the code. Of a run with
 * more than 500,000 steps it keeps those and the end, and it stops one after 20 million steps or a minute.
 *
 * @param <T> the type of the code's result
 */
public final class Trace<T> implements Drawable {
    /** One moment of a trace: a line that is about to run. */
    @SuppressWarnings("NullAway") // JShell cannot declare a variable whose type has an annotation inside it.
    public static final class Step {
        private final String method;
        private final int line;
        private final String source;
        private final Map<String, Object> variables;

        private Step(Replay at) {
            method = at.method().name();
            line = at.line();
            source = at.source();
            variables = at.variables();
        }

        /** Returns the name of the method that the line is in, or "lambda", or "the cell" under {@code %%trace}. */
        public String method() {
            return method;
        }

        /** Returns the line's number in its cell, from 1. */
        public int line() {
            return line;
        }

        /** Returns the line's text. */
        public String source() {
            return source;
        }

        /**
         * Returns the variables in scope and the notebook's that the code uses, with the values that they had then.
         * Arrays and collections are copies, and an object of your own that can change is a map of its fields.
         */
        public Map<String, Object> variables() {
            return variables;
        }

        @Override
        public String toString() {
            return method + ", line " + line + ": " + source.strip() + "  " + Texts.of(variables, MAX_TEXT);
        }
    }

    /** One call of a method of a cell. Arrays, collections and objects are copied as in {@link Step#variables}. */
    @SuppressWarnings("NullAway") // As for Step.
    public static final class Call {
        private final CallLog.Entry entry;

        private Call(CallLog.Entry entry) {
            this.entry = entry;
        }

        /** Returns the method's name, or "new Knight" for a constructor, or "lambda". */
        public String method() {
            return entry.method;
        }

        /** Returns the arguments as they were on entry. */
        public List<Object> arguments() {
            return entry.arguments();
        }

        /**
         * Returns the value that it returned, or null if the method is void.
         *
         * @throws IllegalStateException if it threw or was stopped instead
         */
        public Object result() {
            if (!entry.hasReturned()) {
                throw new IllegalStateException("there is no result: " + entry.label + " " + entry.outcome());
            }
            return entry.result();
        }

        /** Returns how many calls were in progress when it began. */
        public int depth() {
            return entry.depth;
        }

        @Override
        public String toString() {
            return entry.toString();
        }
    }

    private static final class Calls extends AbstractList<Call> implements Drawable, RandomAccess {
        private final List<CallLog.Entry> entries;
        private final List<Call> calls;

        Calls(CallLog log) {
            entries = log.entries;
            calls = entries.stream().map(Call::new).toList();
        }

        @Override
        public Call get(int index) {
            return calls.get(index);
        }

        @Override
        public int size() {
            return calls.size();
        }

        @Override
        public Object drawnAs() {
            return Show.picture(CallTree.draw(entries));
        }
    }

    /** Code that gives a result, and may throw a checked exception. Write it as a lambda. */
    @FunctionalInterface
    @SuppressWarnings("FunctionalInterfaceMethodChanged") // It differs only in letting a checked exception through.
    public interface Expression<T> extends Supplier<T> {
        /**
         * Runs the code.
         *
         * @throws Exception whatever it throws
         */
        T evaluate() throws Exception;

        @Override
        default T get() {
            return unchecked(this::evaluate);
        }
    }

    /** Code that gives no result, and may throw a checked exception. Write it as a lambda. */
    @FunctionalInterface
    @SuppressWarnings("FunctionalInterfaceMethodChanged") // It differs only in letting a checked exception through.
    public interface Statements extends Runnable {
        /**
         * Runs the code.
         *
         * @throws Exception whatever it throws
         */
        void execute() throws Exception;

        @Override
        default void run() {
            unchecked(callable(this));
        }
    }

    private static final Recording.Limits LIMITS = new Recording.Limits(500_000, 20_000_000, Duration.ofMinutes(1));
    private static final int MAX_TEXT = 300;
    private static final String NO_AGENT = "Trace cannot watch the code here. It needs a notebook that begins with"
            + " %load ../lib/setup.jsh, in a kernel that allows Java agents: start JupyterLab with ./run.";

    private final Recording<T> recording;

    /** A cursor at the last step that was asked for, so that asking for them in order reads the recording once. */
    private Replay replay;

    private Trace(Recording<T> recording) {
        this.recording = recording;
        replay = new Replay(recording);
    }

    /**
     * Runs code that gives a result, and records it. What it throws or prints is part of the recording.
     *
     * @throws IllegalArgumentException if the code is null
     * @throws IllegalStateException outside a notebook, or in a kernel that does not let its code be watched
     */
    public static <T> Trace<T> of(Expression<T> code) {
        return record(Require.present("code", code)::evaluate);
    }

    /** Does the same for code that gives no result. */
    public static Trace<Void> of(Statements code) {
        return record(callable(Require.present("code", code)));
    }

    /** Does the same for code that is kept in a variable. */
    public static <T> Trace<T> of(Supplier<T> code) {
        return record(Require.present("code", code)::get);
    }

    /** Does the same for code that is kept in a variable, and gives no result. */
    public static Trace<Void> of(Runnable code) {
        return record(callable(Require.present("code", code)::run));
    }

    /**
     * Runs code, and returns how many steps its trace would have. It records nothing, so it has no limit. What the code
     * throws is thrown on.
     *
     * @throws IllegalArgumentException if the code is null
     * @throws IllegalStateException outside a notebook, or in a kernel that does not let its code be watched
     */
    public static long count(Statements code) {
        try {
            return Recording.count(callable(Require.present("code", code)), jvm());
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
            throw new UndeclaredThrowableException(e.getCause());
        }
    }

    private static <T> Trace<T> record(Callable<T> code) {
        Recording<T> recording = Recording.of(code, LIMITS, jvm());
        if (recording.failure() instanceof CannotRun fault) {
            throw fault; // The fault is the notebook's, so there is no run to show.
        }
        return new Trace<>(recording);
    }

    private static Instrumentation jvm() {
        return Agent.instrumentation().orElseThrow(() -> new IllegalStateException(NO_AGENT));
    }

    @SuppressWarnings("NullAway") // Null is the one value of Void.
    private static Callable<Void> callable(Statements code) {
        return () -> {
            code.execute();
            return null;
        };
    }

    private static <T> T unchecked(Callable<T> code) {
        try {
            return code.call();
        } catch (Exception e) {
            Throwables.throwIfUnchecked(e);
            throw new UndeclaredThrowableException(e);
        }
    }

    /**
     * Returns the calls that the code made to methods of cells, in the order they began. The list draws as a tree.
     *
     * @throws IllegalStateException if the run was so long that steps were dropped
     */
    public List<Call> calls() {
        if (recording.dropped() > 0) {
            throw new IllegalStateException("the run is too long for its calls to be listed. "
                    + TracePage.droppedNote(recording) + " Try a smaller input, or Trace.count.");
        }
        return new Calls(new CallLog(recording));
    }

    /** Returns how many steps the run took, any that were not kept included. */
    public int length() {
        return recording.length();
    }

    /**
     * Returns a step, counting from 0.
     *
     * @throws IllegalArgumentException if there is no such step, or it was not kept
     */
    public synchronized Step step(int index) {
        Require.between("index", index, 0, length() - 1);
        if (index < replay.step()) {
            replay = new Replay(recording);
        }
        replay.advanceTo(index);
        if (replay.step() != index) {
            throw Require.broken("index", index, "a step that was kept. " + TracePage.droppedNote(recording));
        }
        return new Step(replay);
    }

    /**
     * Returns what the code returned.
     *
     * @throws IllegalStateException if it threw or was stopped instead
     */
    @SuppressWarnings("NullAway") // As for Step: its type must be one that JShell can write.
    public T result() {
        if (!hasResult()) {
            throw new IllegalStateException("there is no result. " + recording.ending(), recording.failure());
        }
        return recording.result();
    }

    private boolean hasResult() {
        return recording.failure() == null && !recording.wasStopped();
    }

    /** Returns the player. It opens on the first step, or on the one that shows why there is no result. */
    @Override
    public Object drawnAs() {
        if (length() == 0) {
            return "No line of a cell ran, so there is nothing to play. " + recording.ending();
        }
        return new Page();
    }

    private final class Page implements Drawable, Quizzable {
        private final Finding finding = hasResult() ? Finding.ofReturn(recording) : Finding.ofFailure(recording);
        private final Drawing still = Still.draw(finding.at(), Trace.this + " " + finding.sentence());

        @Override
        public Object drawnAs() {
            return Show.picture(
                    hasResult()
                            ? TracePage.draw(recording, 0, "", still)
                            : TracePage.draw(recording, finding.at().step(), finding.sentence(), still));
        }

        @Override
        public Drawing quiz() {
            return TracePage.quiz(recording, still);
        }
    }

    @Override
    public String toString() {
        return ("A trace of " + Words.count(length(), "step") + ". " + recording.ending() + " "
                        + TracePage.droppedNote(recording))
                .strip();
    }
}
