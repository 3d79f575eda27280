package gridwalk.exercise.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import gridwalk.exercise.internal.program.ProgramFailure.Kind;
import gridwalk.internal.Words;
import gridwalk.runtime.Capture;
import gridwalk.runtime.Guard;
import gridwalk.runtime.Stop;
import gridwalk.runtime.TickWeaver;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a compiled file on the caller's thread and with a cell's ticks, so a check's limits hold for it too. */
public final class CompiledProgram implements Executable {
    private static final int MAX_MESSAGE = 300;

    /** Unwinds a program that has called {@code System.exit}. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    private final ProgramFiles files;

    private final Map<String, byte[]> woven;

    /** Method calls share one class loader, since loading the classes costs far more than most calls do. */
    private final Supplier<EntryPoints> copyForCalls = Suppliers.memoize(this::loadForCalls);

    /** Makes one that a check or an interrupt can stop. */
    public CompiledProgram(ProgramFiles files) {
        this.files = files;

        woven = Map.copyOf(
                Maps.transformValues(files.classes(), bytes -> TickWeaver.weave(TerminalWeaver.weave(bytes))));
    }

    /** The first ending counts: a {@code finally} block runs after {@link Exit}, but would not in a JVM that ends. */
    @Override
    public Ending run(String input, List<String> arguments) {
        Screen out = new Screen();
        Screen err = new Screen();
        CompletableFuture<Ending> ending = new CompletableFuture<>();
        EntryPoints copy =
                load(new ByteArrayInputStream(input.getBytes(UTF_8)), out.printer(), err.printer(), status -> {
                    ending.complete(new Ending(out.text(), err.text(), status));
                    throw new Exit();
                });
        try {
            copy.runMain(arguments);
        } catch (ReflectiveOperationException | Error thrown) {
            if (!ending.isDone()) {
                System.out.print(Words.shortened(out.text() + err.text(), Capture.MAX_BYTES / 1000));
                throw explain(thrown);
            }
        }
        return ending.getNow(new Ending(out.text(), err.text(), 0));
    }

    @Override
    public @Nullable Object call(String method, Object[] arguments) {
        try {
            return copyForCalls.get().call(method, arguments);
        } catch (ReflectiveOperationException | Error thrown) {
            throw explain(thrown);
        }
    }

    private EntryPoints loadForCalls() {
        PrintStream out = Capture.routing(() -> System.out);
        return load(InputStream.nullInputStream(), out, out, status -> {
            throw new Exit();
        });
    }

    private EntryPoints load(InputStream in, PrintStream out, PrintStream err, IntConsumer exit) {
        if (!files.complaint().isEmpty()) {
            throw new ProgramFailure(Kind.DOES_NOT_COMPILE, files.complaint());
        }
        ProgramLoader loader = new ProgramLoader(woven);
        loader.connect(in, out, err, exit);
        String wanted = files.className();
        String inItsPackage = woven.keySet().stream()
                .filter(name -> name.equals(wanted) || name.endsWith("." + wanted))
                .findFirst()
                .orElse(wanted);
        try {
            return new EntryPoints(loader.loadClass(inItsPackage));
        } catch (ClassNotFoundException e) {
            throw new ProgramFailure(Kind.NOTHING_TO_CALL, files.fileName() + " has no class " + wanted + ".");
        }
    }

    /** Wraps the program's own exception. An error that means it hit a limit is rethrown unchanged. */
    private ProgramFailure explain(Throwable thrown) {
        boolean isWrapper =
                thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        if (isWrapper && thrown.getCause() != null) {
            return explain(thrown.getCause());
        }
        if (thrown instanceof Stop
                || thrown instanceof Guard.Refused
                || thrown instanceof Capture.Flood
                || thrown instanceof VirtualMachineError) {
            throw (Error) thrown;
        }
        String place = Stream.of(thrown.getStackTrace())
                .filter(frame -> ProgramLoader.NAME.equals(frame.getClassLoaderName())
                        && files.fileName().equals(frame.getFileName())
                        && frame.getLineNumber() > 0)
                .findFirst()
                .map(frame -> "Line " + frame.getLineNumber() + " of ")
                .orElse("")
                .concat(files.fileName());
        if (thrown instanceof Exit) {
            return new ProgramFailure(Kind.EXITED, place + " called System.exit, but the method must return.");
        }
        String message = Words.shortened(Objects.toString(thrown.getMessage(), ""), MAX_MESSAGE);
        return new ProgramFailure(
                Kind.THREW,
                place + " threw " + thrown.getClass().getSimpleName() + (message.isEmpty() ? "" : ": " + message)
                        + ".");
    }
}
