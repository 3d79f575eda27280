package gridwalk.classroom.mutation;

import gridwalk.classroom.shared.Refusal;
import gridwalk.compiler.Bytecode;
import gridwalk.compiler.Bytecode.ClassPath;
import gridwalk.compiler.SourceText;
import gridwalk.exercise.Verdict;
import gridwalk.runtime.TickWeaver;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a master's checks on its solution and on variants of it, without a kernel. One thread may use it at a time. */
sealed class Rehearsal permits ProgramRehearsal {
    private static final String MASTER = "Master$";

    /** What a check's calls go to. */
    @FunctionalInterface
    interface Answer {
        Invocation call(Method method, Object[] arguments);
    }

    private final Bytecode bytecode;
    private final ClassLoader classes;

    /** Compiles the cells, and each variant: some public methods that stand in for the solution's. */
    Rehearsal(CellsAsClass cells, List<String> variants) throws Refusal {
        List<SourceText> subclasses = IntStream.range(0, variants.size())
                .mapToObj(index -> cells.variant(MASTER + index, variants.get(index)))
                .toList();
        bytecode = Bytecode.compileAllThatCan(List.of(cells.source()), subclasses, ClassPath.OF_THIS_JVM);
        if (!bytecode.errors().isEmpty()) {
            throw new Refusal("its cells do not compile as one class: "
                    + bytecode.errors().get(0).getMessage(Locale.ROOT).replaceAll("\\s+", " "));
        }
        classes = bytecode.loader(TickWeaver::weave);
        classes.setDefaultAssertionStatus(true);
    }

    Object solution() throws ReflectiveOperationException {
        return create(MASTER + "$Solution$");
    }

    /** Returns the answer that a variant makes, unless it does not compile. */
    Optional<Object> variant(int index) throws ReflectiveOperationException {
        String name = MASTER + index + "$Variant$";
        return bytecode.classes().containsKey(name) ? Optional.of(create(name)) : Optional.empty();
    }

    private Object create(String name) throws ReflectiveOperationException {
        return classes.loadClass(name).getConstructor().newInstance();
    }

    /** Returns whether an answer earns the points of a check. */
    boolean passes(int check, Answer answer) throws ReflectiveOperationException {
        Class<?> cells = classes.loadClass(MASTER);
        cells.getField("answer$").set(null, standIn(classes.loadClass(MASTER + "$Answer$"), answer));
        try {
            Object value = cells.getMethod("check$" + check).invoke(null);
            return value instanceof Verdict verdict ? verdict.isRight() : !Boolean.FALSE.equals(value);
        } catch (InvocationTargetException failed) {
            return false;
        }
    }

    /** Returns a dynamic proxy that forwards every call to the answer. */
    static <T> T standIn(Class<T> methods, Answer answer) {
        InvocationHandler forward = (proxy, method, arguments) -> {
            Invocation call = answer.call(method, arguments == null ? new Object[0] : arguments);
            if (call.thrown() != null) {
                throw call.thrown();
            }
            return call.result();
        };
        return methods.cast(Proxy.newProxyInstance(methods.getClassLoader(), new Class<?>[] {methods}, forward));
    }

    /** Returns up to {@code tries} new inputs for a method, derived from those that the checks gave it. */
    Stream<List<Object>> inputsNear(Method method, List<List<Object>> tried, int tries) {
        return NearbyInputs.of(tried, tries);
    }
}
