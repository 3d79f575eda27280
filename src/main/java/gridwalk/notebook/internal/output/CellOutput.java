package gridwalk.notebook.internal.output;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import gridwalk.internal.Words;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
import io.github.spencerpark.jupyter.kernel.DisplayStream;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;
import io.github.spencerpark.jupyter.messages.publish.PublishDisplayData;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the running cell prints and displays, on its way to the page. Text and redrawn displays are gathered and sent a
 * few times a second, and what is past a limit is dropped, so that no loop can freeze the page.
 *
 * <p>One thread of its own does the sending. A cell's thread may be interrupted or overflow its stack at any moment,
 * which would leave half a message in the kernel's socket.
 */
public final class CellOutput extends DisplayStream {
    public static final int MAX_CHARACTERS = 500_000;
    private static final int MAX_OUTPUTS = 1000;
    private static final int MAX_DISPLAYED_MEGABYTES = 30;
    private static final int MILLIS_BETWEEN_SENDS = 50;

    private final ThreadFactory daemons = new ThreadFactoryBuilder()
            .setNameFormat("gridwalk-output-%d")
            .setDaemon(true)
            .build();
    private final Executor sender = Executors.newSingleThreadExecutor(daemons);
    private final StringBuilder text = new StringBuilder();
    private final Map<String, DisplayData> updates = new LinkedHashMap<>();
    private volatile @Nullable ShellReplyEnvironment cell;

    /** The stream of the newest output, or null if that is no text. */
    private @Nullable StreamType stream;

    private int characters;
    private int outputs;
    private long displayedCharacters;
    private volatile boolean isCut;

    public CellOutput(ShellReplyEnvironment runningCell) {
        cell = runningCell;
    }

    /** Starts to send what has been gathered at short intervals. */
    @SuppressWarnings("FutureReturnValueIgnored") // It goes on for as long as the kernel does.
    public void start() {
        Executors.newSingleThreadScheduledExecutor(daemons)
                .scheduleWithFixedDelay(this::flush, 0, MILLIS_BETWEEN_SENDS, TimeUnit.MILLISECONDS);
    }

    /** The kernel calls this as a cell begins. */
    @Override
    protected synchronized void setEnv(ShellReplyEnvironment next) {
        cell = next;
        stream = null;
        characters = 0;
        outputs = 0;
        displayedCharacters = 0;
        isCut = false;
    }

    /** The kernel calls this when a cell has ended. */
    @Override
    protected synchronized void retractEnv(ShellReplyEnvironment ended) {
        flush();
        cell = null;
    }

    @Override
    public boolean isAttached() {
        return cell != null;
    }

    /** Returns whether the running cell has gone past a limit. */
    public boolean isCut() {
        return isCut;
    }

    public synchronized void print(StreamType to, String more) {
        if (isCut || (to != stream && !beginOutput())) {
            return;
        }
        stream = to;
        int room = MAX_CHARACTERS - characters;
        text.append(more, 0, Math.min(room, more.length()));
        characters += Math.min(room, more.length());
        if (more.length() > room) {
            cut(Words.count(MAX_CHARACTERS) + " characters");
        }
    }

    @Override
    public synchronized void display(DisplayData data) {
        if (!isCut && beginOutput()) {
            displayedCharacters += sizeOf(data);
            send(to -> to.publish(new PublishDisplayData(data)));
        }
    }

    /** Only the newest of a display's quick updates is sent. They take no more room, so they go on after a cut. */
    @Override
    public synchronized void updateDisplay(DisplayData data) {
        if (!data.hasDisplayId()) {
            throw new IllegalArgumentException("data has no display id, but an update needs one");
        }
        if (updates.size() < MAX_OUTPUTS) {
            updates.put(data.getDisplayId(), data);
        }
    }

    /** Sends what has been gathered, and returns when it has gone. */
    public synchronized void flush() {
        if (text.length() > 0) {
            PublishStream gathered = new PublishStream(stream, text.toString());
            text.setLength(0);
            send(to -> to.publish(gathered));
        }
        updates.values().forEach(data -> send(to -> to.publish(new PublishUpdateDisplayData(data))));
        updates.clear();
    }

    /** Ends the newest output, and returns whether there is room for another. */
    private boolean beginOutput() {
        flush();
        stream = null;
        if (++outputs > MAX_OUTPUTS) {
            cut(Words.count(MAX_OUTPUTS, "output"));
        } else if (displayedCharacters > MAX_DISPLAYED_MEGABYTES * 1_000_000L) {
            cut(MAX_DISPLAYED_MEGABYTES + " MB of pictures");
        }
        return !isCut;
    }

    private void cut(String limit) {
        flush();
        isCut = true;
        DisplayData notice = new DisplayData("Output cut: a cell shows only its first " + limit + ". If the cell does"
                + " not end, press ■ to stop it, and look for a loop whose condition never becomes false.");
        send(to -> to.publish(new PublishDisplayData(notice)));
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
