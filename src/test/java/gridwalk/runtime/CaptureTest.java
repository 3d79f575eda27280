package gridwalk.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Phaser;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CaptureTest {
    private final ByteArrayOutputStream elsewhere = new ByteArrayOutputStream();
    private final PrintStream routed = Capture.routing(() -> new PrintStream(elsewhere, true, UTF_8));

    private static <T> FutureTask<T> start(Capture capture, Callable<T> code) {
        FutureTask<T> task = new FutureTask<>(code);
        capture.start(task);
        return task;
    }

    private static String printedBy(Runnable code) throws Exception {
        try (Capture capture = new Capture("test")) {
            FutureTask<Boolean> task = new FutureTask<>(code, true);
            capture.start(task);
            task.get();
            return capture.text();
        }
    }

    @Test
    void everyWayToPrintGivesWhatAPlainStreamGives() throws Exception {
        Consumer<PrintStream> everyWay = out -> {
            out.print(true);
            out.print('é');
            out.print(1);
            out.print(2L);
            out.print(0.1f);
            out.print(0.2);
            out.print(new char[] {'♞'});
            out.print("text");
            out.print(Locale.UK);
            out.println();
            out.println(false);
            out.println('c');
            out.println(3);
            out.println(4L);
            out.println(0.3f);
            out.println(0.4);
            out.println(new char[] {'d'});
            out.println("line");
            out.println(Locale.US);
            out.printf("%d", 5).printf(Locale.GERMANY, "%.1f", 0.5).append('e').append("fgh", 1, 2);
            out.write('i');
            out.writeBytes(new byte[] {'j'});
        };
        everyWay.accept(new PrintStream(elsewhere, true, UTF_8));
        assertEquals(elsewhere.toString(UTF_8), printedBy(() -> everyWay.accept(System.out)));
        assertEquals(elsewhere.toString(UTF_8), printedBy(() -> everyWay.accept(System.err)));
    }

    @Test
    void capturesThatOverlapKeepTheirOwnTextAndGiveTheStreamsBack() throws Exception {
        PrintStream before = System.out;
        CountDownLatch firstClosed = new CountDownLatch(1);
        Capture first = new Capture("first");
        try (Capture second = new Capture("second")) {
            FutureTask<?> late = start(second, () -> {
                firstClosed.await();
                return System.out.append("two");
            });
            start(first, () -> System.out.append("one")).get();
            routed.print("neither");
            first.close();
            firstClosed.countDown();
            late.get();
            assertEquals("one", first.text());
            assertEquals("two", second.text());
        }
        assertEquals("neither", elsewhere.toString(UTF_8));
        assertSame(before, System.out);
    }

    @Test
    void aCaptureWithinACaptureTakesOnlyItsOwnText() throws Exception {
        try (Capture outer = new Capture("outer")) {
            FutureTask<String> inner = start(outer, () -> {
                System.out.print("a");
                String text = printedBy(() -> System.out.print("b"));
                System.out.print("c");
                return text;
            });
            assertEquals("b", inner.get());
            assertEquals("ac", outer.text());
        }
    }

    @Test
    void aParallelStreamIsCapturedOnAllOfItsThreads() throws Exception {
        int threads = Math.min(2, Runtime.getRuntime().availableProcessors());
        Phaser allRunning = new Phaser(threads);
        assertEquals(
                "x".repeat(threads),
                printedBy(() -> IntStream.range(0, threads).parallel().forEach(index -> {
                    allRunning.arriveAndAwaitAdvance();
                    System.out.print("x");
                })));
    }

    @Test
    void aThreadThatOutlivesItsCaptureStillPrintsNowhereElse() throws Exception {
        Thread stray;
        try (Capture capture = new Capture("test")) {
            stray = start(capture, () -> new Thread(() -> routed.print("late"))).get();
        }
        stray.start();
        stray.join();
        assertEquals("", elsewhere.toString(UTF_8));
    }

    @Test
    void aFloodIsStoppedAndLeavesNothingToTheNextCaller() {
        ExecutionException stopped = assertThrows(
                ExecutionException.class,
                () -> printedBy(() -> {
                    while (true) {
                        routed.println("again".repeat(100));
                    }
                }));
        assertInstanceOf(Capture.Flood.class, stopped.getCause());
        routed.print("next");
        assertEquals("next", elsewhere.toString(UTF_8));
    }
}
