package gridwalk.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.OperatingSystemMXBean;
import gridwalk.Jvm;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The grader's clock, in a JVM that is given no processor for a while. GradingIT has code that chooses to wait. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class WorkClockTest {
    /** Stops itself for a second while it is busy, and prints by how many seconds the clock outran its processor time. */
    public static final class Starved {
        private static final AtomicInteger READINGS = new AtomicInteger();
        private static volatile long lead;

        private Starved() {}

        public static void main(String[] args) throws IOException {
            OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
            WorkClock.countWork(() -> {
                lead = WorkClock.nanos() - system.getProcessCpuTime();
                READINGS.incrementAndGet();
            });
            long before = nextLead();
            Process pause = new ProcessBuilder("sh", "-c", "kill -STOP $PPID; sleep 1; kill -CONT $PPID").start();
            while (pause.isAlive()) {
                Thread.onSpinWait();
            }
            System.out.print(Math.round((nextLead() - before) / 1e9));
        }

        private static long nextLead() {
            int awaited = READINGS.get() + 2;
            while (READINGS.get() < awaited) {
                Thread.onSpinWait();
            }
            return lead;
        }
    }

    @Test
    void itStandsStillWhileTheJvmDoes() throws Exception {
        assertEquals("0", Jvm.run(Jvm.of(Starved.class)));
    }
}
