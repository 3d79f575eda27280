package gridwalk.exercise;

import gridwalk.runtime.CannotRun;
import gridwalk.runtime.Capture;
import gridwalk.runtime.Leash;
import gridwalk.runtime.Stop;
import gridwalk.runtime.Stop.Reason;
import gridwalk.runtime.Watch;
import gridwalk.runtime.WorkClock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Calls a student's code again and again, on a thread of its own so that nothing it does can take the notebook with it.
 * Each call has its own budget of steps and time. They share the thread, since starting one costs far more than most
 * calls do.
 */
final class Series<T> {
    /** With ticks on, a step takes about three nanoseconds on a slow computer. */
    private static final long STEPS_PER_MILLISECOND = 300_000;

    /** Code inside the JDK counts no steps, so there is a time limit too, of this many times the patience. */
    private static final int BACKSTOP = 4;

    /** The call that ended a series, by its place in it. */
    record Refused<T>(int index, Attempt<T> attempt) {}

    /** A call under way or, once it has an attempt, being judged. */
    private record Turn<T>(
            int index, long deadline, @Nullable Attempt<T> attempt) {}

    private final long stepsPerCall;
    private final long nanosPerCall;
    private final Leash leash;
    private final Capture capture = new Capture("gridwalk-check");
    private volatile Turn<T> turn;

    private Series(Duration patience) {
        stepsPerCall = patience.toMillis() * STEPS_PER_MILLISECOND;
        nanosPerCall = Watch.isOn()
                ? BACKSTOP * Math.max(patience.toNanos(), Exercise.PATIENCE.toNanos())
                : patience.toNanos();
        leash = new Leash(stepsPerCall);
        turn = new Turn<>(0, WorkClock.nanos() + nanosPerCall, null);
    }

    /**
     * Makes the calls in turn, and returns the first that is not accepted. A call that exceeds a limit is never
     * accepted, nor is one on which {@code accepts} itself throws or exceeds one.
     */
    static <T> Optional<Refused<T>> firstRefused(
            List<? extends Supplier<T>> calls, BiPredicate<Integer, Attempt<T>> accepts, Duration patience) {
        Series<T> series = new Series<>(patience);
        try (series.capture) {
            return series.watch(new FutureTask<>(() -> series.callEach(calls, accepts)));
        }
    }

    private boolean callEach(List<? extends Supplier<T>> calls, BiPredicate<Integer, Attempt<T>> accepts) {
        for (int index = 0; index < calls.size(); index++) {
            begin(index, null);
            Attempt<T> attempt = call(calls.get(index));
            begin(index, attempt);
            if (attempt.ranAway()
                    || !accepts.test(index, attempt)
                    || leash.ending().isPresent()) {
                return false;
            }
        }
        return true;
    }

    private void begin(int index, @Nullable Attempt<T> attempt) {
        turn = new Turn<>(index, WorkClock.nanos() + nanosPerCall, attempt);
        WorkClock.beginCall();
        leash.allow(stepsPerCall);
        capture.clear();
    }

    private Attempt<T> call(Supplier<T> code) {
        long stepsBefore = leash.steps();
        T answer = null;
        Throwable failure = null;
        try {
            answer = code.get();
        } catch (Throwable thrown) {
            failure = thrown;
        }
        Optional<Reason> ending = leash.ending();
        if (ending.isPresent() && !(failure instanceof Stop)) { // The code caught its Stop, and ended in another way.
            answer = null;
            failure = new Stop(ending.get());
        }
        return new Attempt<>(answer, failure, capture.text(), leash.steps() - stepsBefore);
    }

    private Optional<Refused<T>> watch(FutureTask<Boolean> task) {
        leash.start(capture::start, task);
        try {
            while (true) {
                Turn<T> watched = turn;
                try {
                    boolean acceptedAll = task.get(watched.deadline - WorkClock.nanos(), TimeUnit.NANOSECONDS);
                    return acceptedAll ? Optional.empty() : Optional.of(refused(turn, null));
                } catch (TimeoutException e) {
                    if (turn.deadline == watched.deadline && WorkClock.nanos() - watched.deadline >= 0) {
                        Refused<T> late = refused(watched, e);
                        abandon(task);
                        return Optional.of(late);
                    }
                }
            }
        } catch (ExecutionException e) {
            return Optional.of(refused(turn, e.getCause()));
        } catch (InterruptedException e) {
            abandon(task);
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    private Refused<T> refused(Turn<T> last, @Nullable Throwable unfinishedBy) {
        Attempt<T> attempt = last.attempt == null ? new Attempt<>(null, unfinishedBy, capture.text(), 0) : last.attempt;
        if (attempt.failure() instanceof CannotRun cause) {
            throw cause; // Only the kernel can say which name is undeclared.
        }
        return new Refused<>(last.index, attempt);
    }

    private void abandon(FutureTask<?> task) {
        leash.stop(Reason.INTERRUPTED);
        task.cancel(true);
    }
}
