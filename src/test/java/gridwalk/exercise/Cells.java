package gridwalk.exercise;

import static java.util.stream.IntStream.range;

import com.google.common.base.Throwables;
import gridwalk.Javac;
import gridwalk.trace.internal.stop.Watch;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import net.bytebuddy.agent.ByteBuddyAgent;

/** Compiles many answers at once, into classes that are counted and stopped just as a kernel's cells are. */
final class Cells {
    static {
        Watch.start(ByteBuddyAgent.install(), thread -> false);
    }

    private Cells() {}

    /** Returns the named method of each source, or nothing for a source that does not compile. */
    static List<Optional<Function<Arguments, Object>>> compile(List<String> sources, String method, Path folder)
            throws IOException, ReflectiveOperationException {
        List<Path> files = new ArrayList<>();
        for (String source : sources) {
            files.add(Files.writeString(
                    folder.resolve("Cell" + files.size() + ".java"), """
                    package REPL;
                    import java.math.*;
                    import java.util.*;
                    import java.util.function.*;
                    import java.util.stream.*;
                    public class Cell%d {
                    %s
                    }
                    """.formatted(files.size(), source)));
        }
        List<Path> sound = new ArrayList<>(files);
        for (List<Path> faulty = faultyAmong(sound, folder); !faulty.isEmpty(); faulty = faultyAmong(sound, folder)) {
            sound.removeAll(faulty);
        }
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, Cells.class.getClassLoader());
        List<Optional<Function<Arguments, Object>>> methods = new ArrayList<>();
        for (Path file : files) {
            methods.add(
                    sound.contains(file)
                            ? Optional.of(methodOf(loader.loadClass("REPL.Cell" + methods.size()), method))
                            : Optional.empty());
        }
        return methods;
    }

    private static List<Path> faultyAmong(List<Path> files, Path folder) {
        Javac javac = Javac.of(
                files, "-d", folder.toString(), "-cp", "", "-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW");
        javac.task().call();
        return javac.diagnostics().getDiagnostics().stream()
                .filter(complaint -> complaint.getKind() == Diagnostic.Kind.ERROR)
                .map(complaint -> Path.of(complaint.getSource().toUri()))
                .toList();
    }

    private static Function<Arguments, Object> methodOf(Class<?> cell, String name)
            throws ReflectiveOperationException {
        Object instance = cell.getConstructor().newInstance();
        Method method = Stream.of(cell.getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElseThrow();
        method.setAccessible(true);
        return in -> {
            try {
                return method.invoke(
                        instance,
                        range(0, in.size())
                                .mapToObj(i -> in.get(i, Object.class))
                                .toArray());
            } catch (InvocationTargetException e) {
                Throwables.throwIfUnchecked(e.getCause());
                throw new IllegalStateException(e);
            } catch (IllegalAccessException e) {
                throw new LinkageError(name, e);
            }
        };
    }
}
