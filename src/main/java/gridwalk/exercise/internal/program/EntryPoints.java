package gridwalk.exercise.internal.program;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Primitives;
import gridwalk.exercise.internal.program.ProgramFailure.Kind;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and calls the methods of a program's class. */
record EntryPoints(Class<?> type) {
    /** Calls {@code main}, which since Java 25 need not be public, or static, or take the arguments. */
    void runMain(List<String> arguments) throws ReflectiveOperationException {
        Method main = methodsNamed("main")
                .filter(method -> method.getReturnType() == void.class && !Modifier.isPrivate(method.getModifiers()))
                .filter(method -> method.getParameterCount() == 0 || takes(method, new Object[] {new String[0]}))
                .max(Comparator.comparingInt(Method::getParameterCount))
                .orElseThrow(() -> lacks("method public static void main(String[] args)"));
        invoke(main, Arrays.copyOf(new Object[] {arguments.toArray(String[]::new)}, main.getParameterCount()));
    }

    @Nullable
    Object call(String name, Object[] arguments) throws ReflectiveOperationException {
        Method found = methodsNamed(name)
                .filter(method -> takes(method, arguments))
                .min(Comparator.comparing(Method::toString)) // The JVM lists overloads in no fixed order.
                .orElseThrow(() -> lacks("method " + name + typesOf(arguments)));
        return invoke(found, arguments);
    }

    private Stream<Method> methodsNamed(String name) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .filter(owner -> owner.getClassLoader() instanceof ProgramLoader)
                .flatMap(owner -> Stream.of(owner.getDeclaredMethods()))
                .filter(method -> method.getName().equals(name));
    }

    private static boolean takes(Method method, Object[] arguments) {
        Class<?>[] types = method.getParameterTypes();
        return types.length == arguments.length
                && IntStream.range(0, types.length)
                        .allMatch(index -> Primitives.wrap(types[index]).isInstance(arguments[index]));
    }

    private static String typesOf(Object[] arguments) {
        return Stream.of(arguments)
                .map(argument -> Primitives.unwrap(argument.getClass()).getSimpleName())
                .collect(joining(", ", "(", ")"));
    }

    private @Nullable Object invoke(Method method, Object[] arguments) throws ReflectiveOperationException {
        method.setAccessible(true);
        return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : newObject(), arguments);
    }

    private Object newObject() throws ReflectiveOperationException {
        Constructor<?> plain = Stream.of(type.getDeclaredConstructors())
                .filter(constructor ->
                        constructor.getParameterCount() == 0 && !Modifier.isAbstract(type.getModifiers()))
                .findFirst()
                .orElseThrow(() -> lacks("constructor without parameters"));
        plain.setAccessible(true);
        return plain.newInstance();
    }

    private ProgramFailure lacks(String member) {
        return new ProgramFailure(
                Kind.NOTHING_TO_CALL, "The class " + type.getSimpleName() + " has no " + member + ".");
    }
}
