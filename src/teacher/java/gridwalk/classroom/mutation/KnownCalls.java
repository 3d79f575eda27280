package gridwalk.classroom.mutation;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The solution's answers so far, by their input. Checks repeat their inputs, and a mutant need be tried on each once. */
final class KnownCalls {
    /** Of two inputs with one hash only the first is found, which costs a call and changes no result. */
    private final Map<Integer, Invocation> byHash = new HashMap<>();

    /** Returns the earlier call that had the same input and ending, or else a copy of this one. */
    Invocation intern(Invocation call) {
        Object[] arguments = call.arguments().toArray();
        Invocation kept = find(call.method(), arguments).filter(call::endedLike).orElseGet(call::kept);
        byHash.putIfAbsent(hashOf(call.method(), arguments), kept);
        return kept;
    }

    Optional<Invocation> find(Method method, Object[] arguments) {
        return Optional.ofNullable(byHash.get(hashOf(method, arguments))).filter(call -> call.isOf(method, arguments));
    }

    private static int hashOf(Method method, Object[] arguments) {
        return 31 * method.hashCode() + Arrays.deepHashCode(arguments);
    }
}
