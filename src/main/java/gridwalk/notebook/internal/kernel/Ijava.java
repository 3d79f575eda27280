package gridwalk.notebook.internal.kernel;

import static gridwalk.notebook.internal.kernel.Hidden.get;
import static gridwalk.notebook.internal.kernel.Hidden.write;

import gridwalk.cell.text.Import;
import io.github.spencerpark.jupyter.channels.JupyterConnection;
import io.github.spencerpark.jupyter.channels.Loop;
import io.github.spencerpark.jupyter.channels.ShellChannel;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.DisplayStream;
import io.github.spencerpark.jupyter.kernel.JupyterIO;
import io.github.spencerpark.jupyter.kernel.magic.registry.Magics;
import java.lang.reflect.Field;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import jdk.jshell.JShell;

/** The parts of IJava that have no getter or setter. Making one checks that they are all where they were. */
public final class Ijava {
    private static final String PACKAGE = "io.github.spencerpark.ijava.";

    /** The kernel's own 50 ms would be half of the delay allowed to a slider. */
    private static final long MILLIS_BETWEEN_POLLS = 10;

    /** What brings the methods that IJava gives every cell, such as {@code display}. */
    public static final List<Import> IMPORTS = Stream.of(
                    Shorthands.class.getName() + ".*",
                    PACKAGE + "runtime.Display.*",
                    PACKAGE + "runtime.Kernel.getKernelInstance",
                    PACKAGE + "runtime.Magics.*")
            .map(path -> new Import(path, true))
            .toList();

    private final BaseKernel kernel;
    private final Field display = field(JupyterIO.class, "display", DisplayStream.class);
    private final Field runningCell = field(DisplayStream.class, "env", ShellReplyEnvironment.class);
    private final Field connection = field(ShellChannel.class, "connection", JupyterConnection.class);
    private final Field loopBody = field(Loop.class, "loopBody", LongSupplier.class);
    private final AtomicInteger nextCount;
    private final Magics magics;
    private final JShell stockShell;

    /** @throws IllegalStateException if the kernel is not the IJava that Gridwalk was built for */
    public Ijava(BaseKernel kernel) {
        this.kernel = kernel;
        nextCount = read(kernel, "executionCount", AtomicInteger.class);
        magics = read(kernel, "magics", Magics.class);
        stockShell = read(read(kernel, "evaluator", Object.class), "shell", JShell.class);
    }

    /** Makes a kernel as IJava's own {@code main} does, so that a cell's {@code display} finds it. */
    public static Ijava newKernel() {
        try {
            Object kernel =
                    Class.forName(PACKAGE + "JavaKernel").getConstructor().newInstance();
            write(field(Class.forName(PACKAGE + "IJava"), "kernel", BaseKernel.class), null, kernel);
            return new Ijava((BaseKernel) kernel);
        } catch (ReflectiveOperationException e) {
            throw hasChanged(e.toString());
        }
    }

    public BaseKernel kernel() {
        return kernel;
    }

    /** Returns the number that the page will show in brackets beside the next cell. */
    public AtomicInteger nextCount() {
        return nextCount;
    }

    Magics magics() {
        return magics;
    }

    /** Returns the JShell that runs the cells until Gridwalk takes over. */
    public JShell stockShell() {
        return stockShell;
    }

    /** Returns the way back to the cell that the stock kernel is running. */
    ShellReplyEnvironment runningCell() {
        return (ShellReplyEnvironment) get(runningCell, kernel.getIO().display);
    }

    /** Returns what chooses the handler of each request. */
    public JupyterConnection connectionOf(ShellReplyEnvironment cell) {
        return (JupyterConnection) get(connection, cell.getShell());
    }

    /** Sends whatever a cell displays to this stream. */
    public void divertDisplays(DisplayStream stream) {
        write(display, kernel.getIO(), stream);
    }

    /** Makes a loop poll for requests more often. Its body returns how long it is to sleep. */
    public void quicken(Loop loop) {
        LongSupplier body = (LongSupplier) get(loopBody, loop);
        write(loopBody, loop, (LongSupplier) () -> Math.min(body.getAsLong(), MILLIS_BETWEEN_POLLS));
    }

    static <T> T read(Object owner, String name, Class<T> type) {
        return type.cast(get(field(owner.getClass(), name, type), owner));
    }

    private static Field field(Class<?> owner, String name, Class<?> type) {
        return Hidden.find(owner, name)
                .filter(field -> type.isAssignableFrom(field.getType()))
                .orElseThrow(() -> hasChanged(owner.getSimpleName() + " has no field " + name));
    }

    private static IllegalStateException hasChanged(String difference) {
        return new IllegalStateException(
                "Gridwalk needs the IJava kernel that environment.yml names, and this is another: " + difference
                        + ". Start JupyterLab with ./run.");
    }
}
