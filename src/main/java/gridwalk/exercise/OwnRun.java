package gridwalk.exercise;

import gridwalk.runtime.Agent;
import gridwalk.runtime.Capture;
import gridwalk.trace.internal.Sources;
import gridwalk.trace.internal.page.Still;
import gridwalk.trace.internal.page.TracePage;
import gridwalk.trace.internal.record.Recording;
import gridwalk.trace.internal.replay.Finding;
import gridwalk.view.internal.paint.Drawing;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;

/** Traces a student's method on the input that it failed, and opens the trace at the step that matters. */
final class OwnRun {
    private static final Recording.Limits WHOLE = new Recording.Limits(500_000, 3_000_000, Duration.ofSeconds(20));

    /** An endless loop repeats itself, so a short beginning and its end are enough to keep. */
    private static final Recording.Limits ENDLESS = new Recording.Limits(5000, 1_000_000, Duration.ofSeconds(3));

    private static final ThreadLocal<Boolean> IS_RECORDED = ThreadLocal.withInitial(() -> false);

    private OwnRun() {}

    /** Cancels the traced run, if the caller is in one. {@link Program} calls this, since its code has no probes. */
    static void giveUp() {
        if (IS_RECORDED.get()) {
            throw new CancellationException("a trace would show only the check's own lines");
        }
    }

    /**
     * Returns the run, unless it cannot be traced or turns out otherwise the second time.
     *
     * @param finder finds the step in a run that gave an answer
     */
    static <T> Optional<Drawing> draw(Supplier<T> call, Attempt<T> failed, Function<Recording<?>, Finding> finder) {
        boolean isEndless = failed.isOutOfSteps()
                || failed.failure() instanceof Capture.Flood
                || failed.failure() instanceof TimeoutException;
        if (failed.ranAway() && !isEndless) {
            return Optional.empty();
        }
        return Agent.instrumentation()
                .map(jvm -> Recording.of(() -> recorded(call), isEndless ? ENDLESS : WHOLE, jvm))
                .filter(run -> run.length() > 0 && (isEndless ? run.wasStopped() : isRepeat(run, failed)))
                .map(run -> draw(run, failed.failure() == null ? finder.apply(run) : Finding.ofFailure(run)));
    }

    private static <T> T recorded(Supplier<T> call) {
        IS_RECORDED.set(true);
        try {
            return call.get();
        } finally {
            IS_RECORDED.remove();
        }
    }

    private static <T> boolean isRepeat(Recording<T> run, Attempt<T> failed) {
        return !run.wasStopped() && failed.endedLike(new Attempt<>(run.result(), run.failure(), "", 0));
    }

    /** A feedback page runs no scripts, so grading gets the still picture without the player. */
    private static Drawing draw(Recording<?> run, Finding finding) {
        Drawing still = Still.draw(finding.at(), "Your run: " + finding.sentence());
        return Sources.isGrading() ? still : TracePage.draw(run, finding.at().step(), finding.sentence(), still);
    }
}
