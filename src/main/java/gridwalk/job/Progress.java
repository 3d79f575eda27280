package gridwalk.job;

import java.time.Duration;
import java.util.Optional;

/**
 * How far a job has got.
 *
 * @param title what the job is doing
 * @param done the units of work done
 * @param total the units of work in all, or at most
 * @param elapsed the time since it began
 * @param isOver whether it has ended, finished or not; this is then its last report
 */
public record Progress(String title, long done, long total, Duration elapsed, boolean isOver) {
    /** Returns the share that is done, from 0 to 1. */
    public double fraction() {
        return total <= 0 ? 1 : Math.min(1, (double) done / total);
    }

    /** Returns the time that the rest will take at the speed so far, once there is a speed. */
    public Optional<Duration> timeLeft() {
        return done <= 0
                ? Optional.empty()
                : Optional.of(Duration.ofMillis((long) (elapsed.toMillis() * (1 / fraction() - 1))));
    }
}
