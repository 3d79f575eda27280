package gridwalk;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.knight.Walker;
import gridwalk.magic.Magic;
import gridwalk.magic.MagicSearch;
import gridwalk.torus.UniformStep;
import gridwalk.view.Show;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives every public method and constructor the wrong things, in every combination. */
class CarelessUseTest {
    /** A record of eight numbers has more combinations than this, and gets a sample of them. */
    private static final int MAX_CALLS = 5_000;

    /** What else a call may throw: a stub's body, what needs a kernel, and the records that only engines make. */
    private static final Map<String, String> DOCUMENTED = Map.of(
            "Check.todo",
            "NotAttempted",
            "Live.show",
            "IllegalStateException",
            "Live.board",
            "IllegalStateException",
            "Program.call",
            "ProgramFailure",
            "Trace.of",
            "IllegalStateException",
            "Trace.count",
            "IllegalStateException",
            "Jump.new",
            "NullPointerException",
            "CompletionStep.new",
            "NullPointerException",
            "PermutationStep.new",
            "NullPointerException",
            "Placement.new",
            "NullPointerException");

    private final Map<String, String> faults = new TreeMap<>();
    private int refusals;

    @Test
    void everyCallAnswersOrSaysWhichRuleWasBroken() throws Exception {
        for (Class<?> type : PublicApi.types()) {
            tryOut(type);
        }
        assertEquals("", String.join("\n", faults.values()));
        assertTrue(refusals > 1000);
    }

    /** A type with each fault that this test is for. */
    public static final class Careless {
        public Careless(int[] items) {
            Objects.requireNonNull(items);
        }

        public void hasNoReceiver() {}

        public static void hasNoArgument(Thread unknown) {}

        public static int crashes(int n) {
            return 1 / n;
        }

        public static int isFine(int n) {
            return Require.atLeast("n", n, 1);
        }
    }

    @Test
    void aCrashAndAMethodThatCannotBeCalledAreFaults() throws Exception {
        tryOut(Careless.class);
        String report = String.join("\n", faults.values());
        assertContains("Careless(int[]) with [null]: java.lang.NullPointerException", report);
        assertContains("crashes(int) with [0]: java.lang.ArithmeticException", report);
        assertContains("hasNoReceiver() is never called", report);
        assertContains("hasNoArgument(java.lang.Thread) is never called", report);
        assertEquals(4, faults.size(), report);
    }

    private void tryOut(Class<?> type) throws ReflectiveOperationException {
        List<Executable> members = new ArrayList<>(List.of(type.getDeclaredConstructors()));
        members.addAll(List.of(type.getDeclaredMethods()));
        CarelessValues values = new CarelessValues();
        for (Executable member : members) {
            boolean isEveryEnums = type.isEnum() && member.getName().equals("valueOf");
            if (Modifier.isPublic(member.getModifiers()) && !member.isSynthetic() && !isEveryEnums) {
                for (List<Supplier<Object>> call : calls(member, values)) {
                    invoke(member, call);
                }
            }
        }
    }

    /** Returns the combinations of a receiver, if there is one, and arguments. */
    private List<List<Supplier<Object>>> calls(Executable member, CarelessValues values) {
        List<List<Supplier<Object>>> choices = new ArrayList<>();
        if (hasReceiver(member)) {
            choices.add(known(member, values, member.getDeclaringClass(), member.getDeclaringClass()));
        }
        for (Parameter parameter : member.getParameters()) {
            var arguments =
                    new ArrayList<>(known(member, values, parameter.getType(), parameter.getParameterizedType()));
            if (!parameter.getType().isPrimitive()) {
                arguments.add(() -> null);
            }
            choices.add(arguments);
        }
        double count = choices.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
        return count <= MAX_CALLS ? Lists.cartesianProduct(choices) : sampleOf(choices);
    }

    private static <T> List<List<T>> sampleOf(List<List<T>> choices) {
        Random random = new Random(1);
        return Stream.generate(() -> choices.stream()
                        .map(choice -> choice.get(random.nextInt(choice.size())))
                        .toList())
                .limit(MAX_CALLS)
                .toList();
    }

    private List<Supplier<Object>> known(Executable member, CarelessValues values, Class<?> type, Type declared) {
        List<Supplier<Object>> known = values.of(type, declared);
        if (known.isEmpty()) {
            note(member, "is never called: CarelessValues has no " + type.getName());
        }
        return known;
    }

    private void invoke(Executable member, List<Supplier<Object>> call) throws ReflectiveOperationException {
        Object[] given = call.stream().map(Supplier::get).toArray();
        try {
            if (member instanceof Constructor<?> constructor) {
                constructor.newInstance(given);
            } else if (hasReceiver(member)) {
                ((Method) member).invoke(given[0], Arrays.copyOfRange(given, 1, given.length));
            } else {
                ((Method) member).invoke(null, given);
            }
        } catch (InvocationTargetException e) {
            Throwable failure = e.getCause();
            String name = member.getDeclaringClass().getSimpleName() + "."
                    + (member instanceof Method ? member.getName() : "new");
            if (isClear(failure)) {
                refusals++;
            } else if (!failure.getClass().getSimpleName().equals(DOCUMENTED.get(name))) {
                note(member, "with " + Arrays.deepToString(given) + ": " + failure);
            }
        }
    }

    private void note(Executable member, String fault) {
        faults.putIfAbsent(member.toString(), member + " " + fault);
    }

    private static boolean hasReceiver(Executable member) {
        return member instanceof Method && !Modifier.isStatic(member.getModifiers());
    }

    private static boolean isClear(Throwable failure) {
        return failure instanceof IllegalArgumentException
                && String.valueOf(failure.getMessage()).matches("(?s).*(, but |must ).*");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
    void picturesAreTheSameInEveryLocale(String tag) {
        Locale usual = Locale.getDefault();
        List<String> expected = pictures();
        try {
            Locale.setDefault(Locale.forLanguageTag(tag));
            assertEquals(-1, Arrays.mismatch(expected.toArray(), pictures().toArray()), "the first that differs");
        } finally {
            Locale.setDefault(usual);
        }
    }

    private static List<String> pictures() {
        record Share(double share) {}
        return Stream.of(
                        Walker.knight().withStart(76).walk(),
                        Show.play(MagicSearch.after(2, 1, 4, 3, 6, 5, 8, 7, 9)),
                        Show.play(Magic.construction(6)),
                        UniformStep.survey(7),
                        List.of(new Share(1234.5)),
                        Grid.parse("-1000 2.0"))
                .map(value -> Show.picture(value).html())
                .toList();
    }
}
