package gridwalk.notebook.internal.output;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
import io.github.spencerpark.jupyter.kernel.DisplayStream;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;
import io.github.spencerpark.jupyter.messages.publish.PublishClearOutput;
import io.github.spencerpark.jupyter.messages.publish.PublishDisplayData;
import io.github.spencerpark.jupyter.messages.publish.PublishExecuteResult;
import io.github.spencerpark.jupyter.messages.publish.PublishStream;
import io.github.spencerpark.jupyter.messages.publish.PublishStream.StreamType;
import io.github.spencerpark.jupyter.messages.publish.PublishUpdateDisplayData;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the running cell prints and displays, on its way to the page. Text and redrawn displays are gathered and sent a
 * few times a second, and what is past the {@link Allowance} is dropped, so that no loop can freeze the page.
 *
 * <p>One thread of its own does the sending. A cell's thread may be interrupted or overflow its stack at any moment,
 * which would leave half a message in the kernel's socket.
 */
public final class CellOutput extends DisplayStream {
    private static final int MILLIS_BETWEEN_SENDS = 50;

    /** Each change between stdout and stderr begins an output, and JupyterLab folds away all after the fiftieth. */
    private static final int MAX_CHANGES_OF_STREAM = 20;

    private final ThreadFactory daemons = new ThreadFactoryBuilder()
            .setNameFormat("gridwalk-output-%d")
            .setDaemon(true)
            .build();
    private final Executor sender = Executors.newSingleThreadExecutor(daemons);
    private final UnaryOperator<String> plainNames;
    private final StringBuilder text = new StringBuilder();
    private final Map<String, DisplayData> updates = new LinkedHashMap<>();
    private volatile @Nullable ShellReplyEnvironment cell;
    private volatile Allowance allowance = new Allowance();
    private Transcript transcript = new Transcript();
    private StreamType stream = StreamType.OUT;
    private int changesOfStream;

    /** All text goes through {@code plainNames}. */
    @SuppressWarnings("FutureReturnValueIgnored") // The sending goes on for as long as the kernel does.
    public CellOutput(UnaryOperator<String> plainNames) {
        this.plainNames = plainNames;
        Executors.newSingleThreadScheduledExecutor(daemons)
                .scheduleWithFixedDelay(this::flush, MILLIS_BETWEEN_SENDS, MILLIS_BETWEEN_SENDS, TimeUnit.MILLISECONDS);
    }

    synchronized void begin(ShellReplyEnvironment next) {
        flush();
        cell = next;
        allowance = new Allowance();
        transcript = new Transcript();
        changesOfStream = 0;
    }

    synchronized void end() {
        showEnding();
        cell = null;
        transcript = new Transcript();
    }

    @Override
    public boolean isAttached() {
        return cell != null;
    }

    private boolean isCut() {
        return allowance.exceeded().isPresent();
    }

    synchronized void print(StreamType to, String more) {
        StreamType next = changesOfStream < MAX_CHANGES_OF_STREAM ? to : StreamType.OUT;
        if (next != stream) {
            flush();
            stream = next;
            changesOfStream++;
        }
        boolean wasCut = isCut();
        String taken = allowance.take(more);
        text.append(taken);
        transcript.addDropped(more.substring(taken.length()));
        if (isCut() && !wasCut) {
            cut();
        }
    }

    @Override
    public synchronized void display(DisplayData data) {
        flush();
        boolean wasCut = isCut();
        if (allowance.takeDisplay(sizeOf(tidied(data)))) {
            transcript.add(data);
            send(to -> to.publish(new PublishDisplayData(data)));
        } else if (!wasCut) {
            cut();
        }
    }

    /** Only the newest of a display's quick updates is sent. They take no more room, so they go on after a cut. */
    @Override
    public synchronized void updateDisplay(DisplayData data) {
        if (!data.hasDisplayId()) {
            throw new IllegalArgumentException("data has no display id, but an update needs one");
        }
        if (updates.size() < Allowance.MAX_OUTPUTS) {
            updates.put(data.getDisplayId(), data);
        }
    }

    /** Shows the value of a cell's last line, even after a cut. */
    public synchronized void showResult(int count, DisplayData data) {
        showEnding();
        send(to -> to.publish(new PublishExecuteResult(count, tidied(data))));
    }

    /** Shows a remark on a line of its own, even after a cut. */
    public synchronized void note(String sentences) {
        showEnding();
        String line = (transcript.isInMidLine() ? "\n" : "") + sentences + "\n";
        transcript.add(line);
        send(to -> to.publish(new PublishStream(StreamType.OUT, line)));
    }

    /** Sends what has been gathered, and returns when it has gone. */
    synchronized void flush() {
        if (text.length() > 0) {
            String gathered = plainNames.apply(text.toString());
            text.setLength(0);
            transcript.add(gathered);
            StreamType from = stream;
            send(to -> to.publish(new PublishStream(from, gathered)));
        }
        for (DisplayData data : updates.values()) {
            transcript.update(tidied(data));
            send(to -> to.publish(new PublishUpdateDisplayData(data)));
        }
        updates.clear();
    }

    /** The notice must be in sight, so the output is shown again below it, with its text in boxes that scroll. */
    private void cut() {
        flush();
        send(to -> to.publish(PublishClearOutput.NOW));
        DisplayData notice = new DisplayData("Output cut: a cell shows only its first "
                + allowance.exceeded().orElseThrow() + ". If the cell does not end, press ■ to stop it, and look for a"
                + " loop whose condition never becomes false.");
        Stream.concat(Stream.of(notice), transcript.boxed())
                .forEach(data -> send(to -> to.publish(new PublishDisplayData(data))));
    }

    /** A long run often prints its answer last. */
    private void showEnding() {
        flush();
        transcript
                .takeEnding()
                .map(plainNames)
                .ifPresent(ending -> send(
                        to -> to.publish(new PublishDisplayData(new DisplayData("The last lines were:\n" + ending)))));
    }

    private DisplayData tidied(DisplayData data) {
        if (data.getData(MIMEType.TEXT_PLAIN) instanceof String plain) {
            String taken = new Allowance().take(plain);
            data.putText(plainNames.apply(taken)
                    + (taken.equals(plain) ? "" : "\nOutput cut: this value is too long to show whole."));
        }
        if (data.getData(MIMEType.TEXT_HTML) instanceof String html) {
            data.putHTML(plainNames.apply(html));
        }
        return data;
    }

    /** Waits even when interrupted, so that messages keep their order. */
    private void send(Consumer<ShellReplyEnvironment> message) {
        ShellReplyEnvironment to = cell;
        if (to != null) {
            CompletableFuture.runAsync(() -> message.accept(to), sender).join();
        }
    }

    private static long sizeOf(DisplayData data) {
        return Stream.of(MIMEType.TEXT_PLAIN, MIMEType.TEXT_HTML, MIMEType.IMAGE_PNG, MIMEType.IMAGE_SVG)
                .mapToLong(type -> Objects.toString(data.getData(type), "").length())
                .sum();
    }
}
