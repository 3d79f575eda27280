package gridwalk.exercise;

import static java.util.stream.IntStream.range;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.base.Throwables;
import gridwalk.compiler.Bytecode;
import gridwalk.compiler.SourceText;
import gridwalk.runtime.TickWeaver;
import gridwalk.runtime.Watch;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Compiles many answers at once, into classes that are counted and stopped just as a kernel's cells are. */
final class Cells {
    static {
        Watch.start(thread -> false);
    }

    private Cells() {}

    /** Returns the named method of each source. */
    static List<Function<Arguments, Object>> compile(List<String> sources, String method)
            throws ReflectiveOperationException {
        List<SourceText> files = range(0, sources.size())
                .mapToObj(index -> new SourceText("Cell" + index, """
                        package REPL;
                        import java.math.*;
                        import java.util.*;
                        import java.util.function.*;
                        import java.util.stream.*;
                        public class Cell%d { %s
                        }""".formatted(index, sources.get(index))))
                .toList();
        Bytecode bytecode = Bytecode.compile(files, Bytecode.ClassPath.NOTHING);
        assertEquals(List.of(), bytecode.errors());
        ClassLoader loader = bytecode.loader(TickWeaver::weave);
        List<Function<Arguments, Object>> methods = new ArrayList<>();
        for (int index = 0; index < sources.size(); index++) {
            methods.add(methodOf(loader.loadClass("REPL.Cell" + index), method));
        }
        return methods;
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
