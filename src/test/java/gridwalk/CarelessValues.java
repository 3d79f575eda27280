package gridwalk;

import REPL.OneLine;
import com.google.common.primitives.Primitives;
import com.google.common.reflect.TypeToken;
import gridwalk.exercise.Arguments;
import gridwalk.exercise.BugHunt;
import gridwalk.exercise.Check;
import gridwalk.exercise.Exercise;
import gridwalk.exercise.Program;
import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.grid.Symmetry;
import gridwalk.job.Job;
import gridwalk.job.Progress;
import gridwalk.knight.Armies;
import gridwalk.knight.Candidate;
import gridwalk.knight.Leaper;
import gridwalk.knight.Numbering;
import gridwalk.knight.Point;
import gridwalk.knight.Survey;
import gridwalk.knight.TourSearch;
import gridwalk.knight.Tours;
import gridwalk.knight.Walker;
import gridwalk.magic.Completion;
import gridwalk.magic.Magic;
import gridwalk.magic.MagicSearch;
import gridwalk.magic.Permutations;
import gridwalk.notebook.Live;
import gridwalk.numbers.Numbers;
import gridwalk.torus.SquareConstruction;
import gridwalk.torus.UniformStep;
import gridwalk.trace.Trace;
import gridwalk.view.Animation;
import gridwalk.view.Ask;
import gridwalk.view.Mark;
import gridwalk.view.Show;
import gridwalk.view.Tile;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Odd values of every type that a public method takes or belongs to. A new public type needs one here. */
final class CarelessValues {
    private static final Trace<Integer> TRACE = OneLine.trace();

    private final List<Object> values = new ArrayList<>();

    CarelessValues() {
        add(0, -1, 2, Integer.MAX_VALUE, Integer.MIN_VALUE, 0L, -1L, 2L, Long.MAX_VALUE, Long.MIN_VALUE);
        add(true, false, 0.0, -1.0, Double.NaN, "", int.class, String.class);
        add(Duration.ZERO, Path.of("no such file"), Optional.empty());
        add(List.of(), Arrays.asList(null, null), List.of("n"), List.of(Arguments.of(1)), List.of(new Leaper(1, 2)));
        add(new int[0], new int[] {1}, new int[] {Integer.MIN_VALUE, 0, 0, Integer.MAX_VALUE});
        add(new int[0][], new int[1][0], new int[2][], new int[2][2], new int[3][3]);
        add(new int[][] {{1, 2}, {3}}, new int[][] {{1}}, new String[0], new String[] {null});

        add(new Cell(-1, 9), Grid.square(0).emptyWhere(0), Symmetry.ROTATE_90);
        add(Grid.of(new int[][] {{Integer.MIN_VALUE, Integer.MAX_VALUE}}));
        add(
                Job.start("", 0),
                new Progress("", 0, 0, Duration.ZERO, false),
                Numbers.euclid(2, 1).get(0));

        UniformStep rule = UniformStep.of(1, 0, 0, 0, 0);
        add(rule, rule.fill(), rule.forecast(), rule.fill().steps().toList().get(0), new SquareConstruction());

        Walker walker = Walker.knight().withLimit(5);
        add(
                walker,
                walker.summary(),
                walker.withLimit(1).walk(),
                walker.walk().jumps(0, 1).get(0));
        add(Numbering.SPIRAL, Numbering.DIAGONAL, new Leaper(0, 1), new Point(0, 0), new Candidate(0, 0, 0, 0));
        add(Survey.ofStarts(walker, 1, 1).get(0));
        add(new Leaper[0], new Leaper[] {null, null}, new Leaper[] {new Leaper(0, 1), new Leaper(1, 2)});
        TourSearch search = Tours.on(1, 1).warnsdorffFrom(0, 0);
        add(
                Tours.on(3, 4),
                search,
                search.steps().get(0),
                Armies.of(new Leaper(0, 1), new Leaper(0, 1)).upTo(1));
        add(
                Completion.ofOrder(1),
                Completion.ofOrder(2),
                Completion.ofOrder(3).steps().get(0));

        add(Magic.report(Grid.square(0)), Magic.report(Grid.square(0)).lines().get(0), Magic.construction(1));
        add(MagicSearch.after(9, 8, 7, 6, 5, 4, 3, 2, 1), new MagicSearch.Find(0, Grid.square(0)));
        add(Permutations.step(new int[] {1}));
        Magic.construction(4).steps().forEach(this::addIfOfANewClass);
        Magic.construction(6).steps().forEach(this::addIfOfANewClass);

        add(new Animation(""), new Animation("").frame(new int[1][1], ""), Tile.label(""), Mark.here(-1, 9));
        add(new Mark[0], new Mark[] {null}, new Mark[] {Mark.arrow(0, 0, 0, 0), Mark.path(List.of(new Cell(-1, 9)))});
        add(List.of(new Cell(-1, 9)), List.of(Grid.square(0)), List.of(List.of(), List.of(1)));
        add(new boolean[1][], new double[] {Double.NaN}, new char[0][], new Object[] {null});

        add(Program.read("src/test/resources/programs/Quiet.java"), new Program.Run("", "", 0));
        add(Ask.number("", 0));
        add(TRACE, TRACE.step(0), TRACE.calls().get(0), BugHunt.of(version -> {}, 0));
        add(Show.table(Grid.square(1)), Show.plot(Grid.square(1)));
        add(Arguments.of(1), Check.ringEnd(ring -> 0), Live.slider("", 0, 0, 0));
        add(Exercise.of(List.of("n"), Stream.of(Arguments.of(1)), in -> in.number(0)));
    }

    private void add(Object first, Object... more) {
        values.add(first);
        values.addAll(List.of(more));
    }

    private void addIfOfANewClass(Object value) {
        if (values.stream().noneMatch(value.getClass()::isInstance)) {
            values.add(value);
        }
    }

    /** Returns the values that the compiler would take for this type. Each is asked for anew, as a stream is used up. */
    List<Supplier<Object>> of(Class<?> type, Type declared) {
        if (type == Stream.class) {
            return lists(declared).<Supplier<Object>>map(list -> list::stream).toList();
        }
        return instances(type, declared)
                .<Supplier<Object>>map(value -> () -> value)
                .toList();
    }

    private Stream<?> instances(Class<?> type, Type declared) {
        if (type == List.class) {
            return lists(declared);
        }
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants());
        }
        if (type.isAnnotationPresent(FunctionalInterface.class)) {
            return Stream.of(lambdaThatReturnsNothing(type));
        }
        return values.stream().filter(Primitives.wrap(type)::isInstance);
    }

    private Stream<List<?>> lists(Type declared) {
        Class<?> element = declared instanceof ParameterizedType list
                ? TypeToken.of(list.getActualTypeArguments()[0]).getRawType()
                : Object.class;
        return values.stream()
                .filter(List.class::isInstance)
                .<List<?>>map(List.class::cast)
                .filter(list -> list.stream().filter(Objects::nonNull).allMatch(element::isInstance));
    }

    /** Returns a lambda that gives null, 0 or false. */
    private static Object lambdaThatReturnsNothing(Class<?> type) {
        InvocationHandler handler = (lambda, method, arguments) -> {
            if (method.isDefault()) {
                return InvocationHandler.invokeDefault(lambda, method, arguments);
            }
            Class<?> result = method.getReturnType();
            return result == void.class ? null : Array.get(Array.newInstance(result, 1), 0);
        };
        return Proxy.newProxyInstance(CarelessValues.class.getClassLoader(), new Class<?>[] {type}, handler);
    }
}
