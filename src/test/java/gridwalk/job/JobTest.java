package gridwalk.job;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.job.internal.Parallel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class JobTest {
    @AfterEach
    void restore() {
        Job.setListener(progress -> {});
        Thread.interrupted();
    }

    @Test
    void aLongJobReportsAndThenSaysThatItIsOver() {
        List<Progress> reports = new ArrayList<>();
        Job.setListener(reports::add);
        try (Job job = Job.start("Waiting", 4)) {
            while (reports.isEmpty()) {
                job.reach(1);
            }
        }
        assertEquals(
                List.of(false, true), reports.stream().map(Progress::isOver).toList());
        assertEquals(0.25, reports.get(0).fraction());
    }

    @Test
    void theTimeLeftFollowsFromTheSpeedSoFar() {
        assertEquals(
                Optional.of(Duration.ofSeconds(6)), new Progress("", 1, 4, Duration.ofSeconds(2), false).timeLeft());
        assertEquals(Optional.empty(), new Progress("", 0, 4, Duration.ofSeconds(2), false).timeLeft());
    }

    @Test
    void parallelResultsComeInOrder() {
        assertEquals(IntStream.range(0, 500).boxed().toList(), Parallel.<Integer>map("", 500, () -> task -> task));
    }

    @Test
    void aTasksFailureReachesTheCaller() {
        assertThrows(ArithmeticException.class, () -> Parallel.<Integer>map("", 500, () -> task -> 1 / (task - 300)));
    }

    @Test
    void anInterruptEndsEveryWorkerBeforeItIsReported() {
        Thread caller = Thread.currentThread();
        Set<Thread> workers = ConcurrentHashMap.newKeySet();
        assertThrows(
                CancellationException.class,
                () -> Parallel.<Integer>map("", 100, () -> task -> {
                    workers.add(Thread.currentThread());
                    caller.interrupt();
                    while (true) {
                        LockSupport.park();
                        Job.stopIfInterrupted();
                    }
                }));
        assertFalse(workers.isEmpty());
        assertTrue(workers.stream().noneMatch(Thread::isAlive));
        assertTrue(caller.isInterrupted());
    }
}
