package gridwalk.classroom.mutation;

import static java.util.stream.Collectors.joining;

import gridwalk.exercise.internal.Values;
import gridwalk.exercise.internal.program.Executable;
import gridwalk.exercise.internal.program.ProgramFailure;
import gridwalk.internal.Words;
import gridwalk.runtime.StepLimit;
import gridwalk.runtime.Stop;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call of an answer's method, and what came of it.
 *
 * @param arguments as they were before the call
 * @param afterwards the arguments as the call left them
 * @param thrown what it threw, if it returned no result
 */
record Invocation(
        Method method,
        List<Object> arguments,
        List<Object> afterwards,
        @Nullable Object result,
        @Nullable Throwable thrown,
        long steps) {
    private static final int MAX_SHOWN = 200;

    /** Calls the answer with these arguments, uncopied, and stops it after {@code budget} steps. */
    static Invocation of(Object answer, Method method, Object[] arguments, long budget) {
        return call(answer, method, Arrays.asList(copyOf(arguments)), arguments, budget);
    }

    private static Invocation call(Object answer, Method method, List<Object> before, Object[] arguments, long budget) {
        Object result = null;
        Throwable thrown = null;
        StepLimit limit = new StepLimit(budget);
        try (limit) {
            result = method.invoke(answer, arguments);
        } catch (InvocationTargetException e) {
            thrown = e.getCause();
        } catch (IllegalAccessException e) {
            throw new LinkageError("an answer's methods are public", e);
        }

        return new Invocation(method, before, Arrays.asList(arguments), result, thrown, limit.stepsTaken());
    }

    /** Makes the same call to another answer. */
    Invocation repeatedOn(Object answer, long budget) {
        return call(answer, method, arguments, copyOf(arguments.toArray()), budget);
    }

    /** Returns a deep copy, which later changes to the arguments or the result do not affect. */
    Invocation kept() {
        List<Object> left = hasChangedItsArguments() ? Arrays.asList(copyOf(afterwards.toArray())) : arguments;
        return new Invocation(method, arguments, left, result == null ? null : Values.copyOf(result), thrown, steps);
    }

    boolean hasChangedItsArguments() {
        return !areSame(arguments, afterwards);
    }

    boolean isOf(Method other, Object[] values) {
        return method.equals(other) && areSame(arguments, Arrays.asList(values));
    }

    boolean endedLike(Invocation other) {
        if (thrown != null && other.thrown != null) {
            return thrown.getClass() == other.thrown.getClass();
        }
        return thrown == null
                && other.thrown == null
                && Values.areSame(result, other.result)
                && areSame(afterwards, other.afterwards);
    }

    private static boolean areSame(List<Object> these, List<Object> those) {
        for (int index = 0; index < these.size(); index++) {
            if (!Values.areSame(these.get(index), those.get(index))) {
                return false;
            }
        }
        return true;
    }

    /** Returns the call as it would be typed. */
    String question() {
        if (method.getDeclaringClass() != Executable.class) {
            return method.getName() + "(" + show(arguments) + ")";
        }
        if (arguments.get(1) instanceof Object[] values) {
            return arguments.get(0) + "(" + show(Arrays.asList(values)) + ")";
        }
        return "main(" + show(arguments.get(1)) + ")"
                + (arguments.get(0).equals("") ? "" : " reading " + show(arguments.get(0)));
    }

    /** Finishes the sentence "the call …". */
    String ending() {
        if (thrown instanceof ProgramFailure) {
            return "fails (" + thrown.getMessage() + ")";
        }
        if (result instanceof Executable.Ending run) {
            return "prints " + show((run.output() + run.errors()).replace("\n", "\\n"))
                    + (run.status() == 0 ? "" : " and exits with " + run.status());
        }
        if (thrown != null) {
            return thrown instanceof Stop
                    ? "does not seem to end"
                    : "throws " + thrown.getClass().getSimpleName();
        }
        String change = hasChangedItsArguments() ? " and leaves its arguments as " + show(afterwards) : "";
        return "gives " + (method.getReturnType() == void.class ? "nothing" : show(result)) + change;
    }

    private static String show(List<Object> values) {
        return values.stream().map(value -> show(value)).collect(joining(", "));
    }

    private static String show(@Nullable Object value) {
        String inBrackets = Arrays.deepToString(new Object[] {value instanceof String ? "\"" + value + "\"" : value});
        return Words.shortened(inBrackets.substring(1, inBrackets.length() - 1), MAX_SHOWN);
    }

    static Object[] copyOf(Object[] values) {
        return (Object[]) Values.copyOf(values);
    }
}
