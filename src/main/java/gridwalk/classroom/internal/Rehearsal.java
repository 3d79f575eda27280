package gridwalk.classroom.internal;

import gridwalk.exercise.Verdict;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs a master's checks on its solution and on variants of it, without a kernel. One thread may use it at a time. */
final class Rehearsal {
    private final CompiledClasses classes;

    /** Compiles the cells, and each variant: some public methods that stand in for the solution's. */
    Rehearsal(CellsAsClass cells, List<String> variants) throws Refusal {
        classes = new CompiledClasses(
                cells.source(),
                IntStream.range(0, variants.size())
                        .mapToObj(index -> cells.variant("Cells" + index, variants.get(index)))
                        .toList());
    }

    Object solution() throws ReflectiveOperationException {
        return create("Cells$Solution");
    }

    /** Returns the answer that a variant makes, unless it does not compile. */
    Optional<Object> variant(int index) throws ReflectiveOperationException {
        String name = "Cells" + index + "$Variant";
        return classes.has(name) ? Optional.of(create(name)) : Optional.empty();
    }

    private Object create(String name) throws ReflectiveOperationException {
        return classes.loadClass(name).getConstructor().newInstance();
    }

    /** Returns whether an answer earns a check's points with so many steps a call. The listener hears each call. */
    boolean passes(Object answer, int check, long budget, Consumer<Call> listener) throws ReflectiveOperationException {
        Class<?>[] methods = {classes.loadClass("Cells$Answer")};
        Object watched = Proxy.newProxyInstance(classes, methods, (proxy, method, arguments) -> {
            Call call = Call.of(answer, method, arguments == null ? new Object[0] : arguments, budget);
            listener.accept(call);
            if (call.thrown() != null) {
                throw call.thrown();
            }
            return call.result();
        });
        Class<?> cells = classes.loadClass("Cells");
        cells.getField("answer$").set(null, watched);
        try {
            return !(cells.getMethod("check" + check).invoke(null) instanceof Verdict verdict) || verdict.isRight();
        } catch (InvocationTargetException failed) {
            return false;
        }
    }
}
