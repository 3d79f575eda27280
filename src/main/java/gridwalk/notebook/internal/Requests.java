package gridwalk.notebook.internal;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import gridwalk.cell.CellFailure;
import gridwalk.cell.Evaluator;
import gridwalk.cell.Host;
import gridwalk.cell.text.Script;
import gridwalk.cell.text.Vocabulary;
import gridwalk.exercise.internal.Checked;
import gridwalk.internal.Notices;
import gridwalk.job.Job;
import gridwalk.notebook.internal.kernel.Attachment;
import gridwalk.notebook.internal.kernel.Ijava;
import gridwalk.notebook.internal.kernel.KernelMagics;
import gridwalk.notebook.internal.output.CellOutput;
import gridwalk.notebook.internal.output.CellStreams;
import gridwalk.notebook.internal.output.Drawer;
import gridwalk.notebook.internal.room.Attendance;
import gridwalk.notebook.internal.room.PageChannel;
import gridwalk.notebook.internal.widgets.Panels;
import gridwalk.notebook.internal.widgets.ProgressBar;
import gridwalk.runtime.Watch;
import io.github.spencerpark.jupyter.channels.JupyterConnection;
import io.github.spencerpark.jupyter.channels.Loop;
import io.github.spencerpark.jupyter.channels.ShellHandler;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.MessageType;
import io.github.spencerpark.jupyter.messages.publish.PublishError;
import io.github.spencerpark.jupyter.messages.publish.PublishExecuteInput;
import io.github.spencerpark.jupyter.messages.reply.ErrorReply;
import io.github.spencerpark.jupyter.messages.reply.ExecuteReply;
import io.github.spencerpark.jupyter.messages.reply.InterruptReply;
import io.github.spencerpark.jupyter.messages.request.ExecuteRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Answers Jupyter's requests to run, complete, document and interrupt code. IJava still answers the others. */
final class Requests implements Host {

    /** These use the compiler and draw, as a lesson's first cells do, and leave nothing behind. */
    private static final List<String> WARM_UP = List.of(
            "gridwalk.knight.TrappedKnight.initializeBoard(2)",
            "gridwalk.magic.Magic.square(3)",
            "gridwalk.torus.SquareConstruction.class.getName() + 1",
            "for (int i = 0; i < 1; i++) gridwalk.magic.Magic.constant(3);");

    final Panels panels;
    final Attendance attendance;

    private final Ijava ijava;
    private final Supplier<Evaluator> evaluator;
    private final CellOutput output;
    private final CellStreams streams;
    private final Drawer drawer;
    private final KernelMagics magics;

    private volatile @Nullable Message<ExecuteRequest> running;
    private volatile boolean hasBeenAsked;
    private int count;

    Requests(Ijava ijava, ClassLoader libraries) {
        this.ijava = ijava;
        evaluator = Suppliers.memoize(() -> {
            Attachment.install();
            Watch.start(Loop.class::isInstance); // An interrupt would end one of the kernel's loops.
            return new Evaluator(this, libraries, Ijava.IMPORTS);
        });
        output = new CellOutput(text -> evaluator.get().plain(text));
        streams = new CellStreams(output);
        drawer = new Drawer(ijava.kernel().getRenderer());
        magics = new KernelMagics(
                ijava, this::setUp, (name, code) -> evaluator.get().load(name, code));

        panels = new Panels(ijava.kernel(), () -> Objects.requireNonNull(running));
        attendance = PageChannel.connect(ijava.kernel().getCommManager());
        Checked.setListener(attendance::onChecked);
        ijava.divertDisplays(output);
        Job.setListener(new ProgressBar(output));
        Notices.setListener(notice -> System.out.println(notice));
    }

    void answer(JupyterConnection connection) {
        Lookups lookups = new Lookups(evaluator);
        connection.setHandler(MessageType.EXECUTE_REQUEST, inTurn(this::execute));
        connection.setHandler(MessageType.COMPLETE_REQUEST, inTurn(lookups::complete));
        connection.setHandler(MessageType.INSPECT_REQUEST, inTurn(lookups::inspect));
        connection.setHandler(MessageType.INTERRUPT_REQUEST, (reply, request) -> {
            reply.setBusyDeferIdle();
            reply.defer().reply(new InterruptReply());
            evaluator.get().interrupt();
        });
    }

    /** The evaluator does one thing at a time, and a request ends the warm-up. */
    private <T> ShellHandler<T> inTurn(ShellHandler<T> handler) {
        return (reply, request) -> {
            reply.setBusyDeferIdle();
            if (!hasBeenAsked && Thread.currentThread() instanceof Loop loop) {
                ijava.quicken(loop);
            }
            hasBeenAsked = true;
            synchronized (this) {
                handler.handle(reply, request);
            }
        };
    }

    /** Uses the time in which a student reads a notebook's first paragraph. */
    void warmUp() {
        Thread thread = new Thread(() -> WARM_UP.forEach(code -> rehearse(evaluator.get(), code)), "gridwalk-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private synchronized void rehearse(Evaluator ready, String code) {
        if (!hasBeenAsked) {
            ready.run(new Script(code, "the warm-up", null, false));
        }
    }

    /** Does what the set-up line is for. */
    void setUp() {
        evaluator.get().importGridwalk();
        output.display(new DisplayData("Gridwalk is ready." + attendance.reminder()));
    }

    private void execute(ShellReplyEnvironment reply, Message<ExecuteRequest> request) {
        ijava.kernel().getCommManager().setMessageContext(request);
        String code = request.getContent().getCode();
        reply.publish(new PublishExecuteInput(code, ijava.nextCount().getAndIncrement()));
        run(reply, request, code);
    }

    /** Runs the stock kernel's last cell from its set-up line on. What ran before that line is carried over. */
    @SuppressWarnings("unchecked") // The kernel is running this request.
    synchronized void finishForStockKernel(ShellReplyEnvironment reply) {
        Message<ExecuteRequest> request = (Message<ExecuteRequest>) reply.getContext();
        evaluator.get().adopt(ijava.stockShell(), Setup.class.getClassLoader());
        String code = request.getContent().getCode();
        Matcher setUp = Vocabulary.SET_UP_LINE.matcher(code);
        String rest = setUp.find()
                ? code.substring(0, setUp.start()).replaceAll("[^\\n]", "") + code.substring(setUp.start())
                : "%load lib/setup.jsh";
        run(reply, request, rest);
        ((Loop) Thread.currentThread()).doNext(streams::putInPlace); // The kernel puts its own back after this cell.
    }

    private void run(ShellReplyEnvironment reply, Message<ExecuteRequest> request, String code) {
        running = request;
        count = ijava.nextCount().get() - 1;
        Map<String, Object> metadata = request.getNonNullMetadata();
        streams.begin(reply, request.getContent().isStdinEnabled());
        try {
            try {
                evaluator.get().forget(metadata.get("deletedCells") instanceof List<?> ids ? ids : List.of());
                evaluator.get().run(new Script(code, "cell [" + count + "]", metadata.get("cellId"), true));
            } finally {

                streams.end(reply);
            }
            reply.defer().reply(new ExecuteReply(count, Map.of()));
        } catch (CellFailure failure) {

            fail(reply, failure.name(), failure.lines());
        } catch (RuntimeException | Error ours) {
            String advice =
                    "Gridwalk could not run this cell. If that happens again, choose Kernel ▸ Restart Kernel.\n";
            fail(
                    reply,
                    ours.getClass().getSimpleName(),
                    (advice + Throwables.getStackTraceAsString(ours))
                            .lines()
                            .limit(12)
                            .toList());
        }
    }

    private void fail(ShellReplyEnvironment reply, String name, List<String> lines) {
        List<String> traceback = new ArrayList<>(lines);
        // It is bold in the page's own colour, because red on the error's red cannot be read in the dark theme.
        traceback.set(0, "\u001B[1m" + lines.get(0) + "\u001B[0m");
        ErrorReply error = new ErrorReply(name, lines.get(0), traceback);
        error.setExecutionCount(count);
        reply.publish(new PublishError(name, lines.get(0), traceback));
        reply.defer().replyError(ExecuteReply.MESSAGE_TYPE.error(), error);
    }

    @Override
    public @Nullable Object magic(String text) throws Exception {
        return magics.apply(text);
    }

    @Override
    public void show(Object value) {

        output.showResult(count, drawer.draw(value));
    }

    @Override
    public void note(String sentences) {
        output.note(sentences);
    }
}
