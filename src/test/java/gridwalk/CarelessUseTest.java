package gridwalk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.exercise.Arguments;
import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.grid.Symmetry;
import gridwalk.knight.Numbering;
import gridwalk.knight.Walker;
import gridwalk.magic.Magic;
import gridwalk.magic.MagicSearch;
import gridwalk.torus.SquareConstruction;
import gridwalk.torus.UniformStep;
import gridwalk.view.Show;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives every public method the wrong things, in every combination. */
class CarelessUseTest {
    /** One always throws, and the other needs a kernel. */
    private static final Set<String> SKIPPED = Set.of("todo", "show");

    private static final List<Object> VALUES = List.of(
            0,
            -1,
            2,
            Integer.MAX_VALUE,
            Integer.MIN_VALUE,
            0L,
            -1L,
            2L,
            Long.MAX_VALUE,
            Long.MIN_VALUE,
            "",
            List.of(),
            Arrays.asList(null, null),
            new int[0],
            new int[] {1},
            new int[] {Integer.MIN_VALUE, 0, 0, Integer.MAX_VALUE},
            new int[0][],
            new int[1][0],
            new int[2][],
            new int[2][2],
            new int[3][3],
            new int[][] {{1, 2}, {3}},
            new int[][] {{1}},
            new String[0],
            new String[] {null},
            new Cell(-1, 9),
            Grid.square(0).emptyWhere(0),
            Grid.of(new int[][] {{Integer.MIN_VALUE, Integer.MAX_VALUE}}),
            Numbering.SPIRAL,
            Numbering.DIAGONAL,
            Walker.knight().withLimit(5),
            Walker.knight().withLimit(1).walk(),
            UniformStep.of(1, 0, 0, 0, 0),
            UniformStep.of(1, 0, 0, 0, 0).fill(),
            new SquareConstruction(),
            Magic.report(Grid.square(0)),
            Magic.report(Grid.square(0)).lines().get(0),
            Magic.construction(1),
            Symmetry.ROTATE_90,
            Arguments.of(1));

    @Test
    void everyCallAnswersOrSaysWhichRuleWasBroken() throws Exception {
        Map<String, String> crashes = new TreeMap<>();
        int refusals = 0;
        for (Method method : PublicApi.methods()) {
            for (List<Object> call : calls(method)) {
                try {
                    method.invoke(call.get(0), call.subList(1, call.size()).toArray());
                } catch (InvocationTargetException e) {
                    refusals++;
                    if (!isClear(e.getCause())) {
                        crashes.put(
                                method.toString(), Arrays.deepToString(call.toArray()) + ": " + e.getCause() + "\n");
                    }
                }
            }
        }
        assertEquals(Map.of(), crashes);
        assertTrue(refusals > 1000);
    }

    private static boolean isClear(Throwable failure) {
        return failure instanceof IllegalArgumentException
                && String.valueOf(failure.getMessage()).matches("(?s).*(, but |must ).*");
    }

    /** Returns each receiver, followed by each combination of arguments. */
    private static Set<List<Object>> calls(Method method) {
        Stream<Object> receivers = Modifier.isStatic(method.getModifiers())
                ? Stream.of((Object) null)
                : VALUES.stream().filter(method.getDeclaringClass()::isInstance);
        Stream<List<Object>> calls = receivers
                .filter(receiver -> !SKIPPED.contains(method.getName()))
                .map(Arrays::asList);
        for (Class<?> type : method.getParameterTypes()) {
            calls = calls.flatMap(call -> candidates(type).map(value -> {
                List<Object> longer = new ArrayList<>(call);
                longer.add(value);
                return longer;
            }));
        }
        return calls.collect(Collectors.toSet());
    }

    private static Stream<Object> candidates(Class<?> type) {
        if (type.isPrimitive()) {
            return VALUES.stream().filter((type == int.class ? Integer.class : Long.class)::isInstance);
        }
        return Stream.concat(Stream.of((Object) null), VALUES.stream().filter(type::isInstance));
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
