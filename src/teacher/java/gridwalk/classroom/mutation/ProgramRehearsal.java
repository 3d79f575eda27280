package gridwalk.classroom.mutation;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import gridwalk.classroom.shared.Refusal;
import gridwalk.exercise.internal.program.Compilation;
import gridwalk.exercise.internal.program.CompiledProgram;
import gridwalk.exercise.internal.program.Executable;
import gridwalk.exercise.internal.program.ProgramCell;
import gridwalk.exercise.internal.program.StandIns;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rehearses a master whose answer is a whole file. An answer is then an {@link Executable}. */
final class ProgramRehearsal extends Rehearsal {
    /** A run loads the program afresh, and so costs far more than a call. */
    private static final int MAX_NEARBY_RUNS = 12;

    /** Caches runs. A check repeats its inputs, and each run has fresh static fields, so it would end the same. */
    private record Remembering(Executable program, Map<List<Object>, Ending> endings) implements Executable {
        @Override
        public Ending run(String input, List<String> arguments) {
            return endings.computeIfAbsent(List.of(input, arguments), unused -> program.run(input, arguments));
        }

        @Override
        public @Nullable Object call(String method, Object[] arguments) {
            return program.call(method, arguments);
        }
    }

    private final ProgramCell model;
    private final List<String> variants;
    private final Executable solution;
    private final Map<Integer, Optional<Object>> latestVariant = new HashMap<>();

    /** Takes each variant as a whole file. */
    ProgramRehearsal(CellsAsClass cells, ProgramCell model, List<String> variants) throws Refusal {
        super(cells, List.of());
        this.model = model;
        this.variants = variants;
        solution = new CompiledProgram(model.compile().files());
    }

    @Override
    Object solution() {
        return solution;
    }

    @Override
    Optional<Object> variant(int index) {
        latestVariant.keySet().removeIf(other -> other != index);
        return latestVariant.computeIfAbsent(index, unused -> compile(variants.get(index)));
    }

    private Optional<Object> compile(String source) {
        Compilation compilation = model.with(source).compile();
        return compilation.errors().isEmpty()
                ? Optional.of(new Remembering(new CompiledProgram(compilation.files()), new HashMap<>()))
                : Optional.empty();
    }

    @Override
    boolean passes(int check, Answer answer) throws ReflectiveOperationException {
        StandIns.put(model.file(), standIn(Executable.class, answer));
        return super.passes(check, answer);
    }

    /** Changes only the arguments: the name of the method, or the text on {@code System.in}, stays as it is. */
    @Override
    Stream<List<Object>> inputsNear(Method method, List<List<Object>> tried, int tries) {
        Function<List<Object>, List<Object>> shape =
                input -> List.of(input.get(0), valuesIn(input).size());
        return tried.stream().collect(groupingBy(shape, LinkedHashMap::new, toList())).values().stream()
                .flatMap(alike -> {
                    List<List<Object>> lists =
                            alike.stream().map(ProgramRehearsal::valuesIn).toList();
                    Stream<?> nearby = method.getName().equals("run")
                            ? commandLinesNear(lists, tries).limit(MAX_NEARBY_RUNS)
                            : NearbyInputs.of(lists, tries).map(List::toArray);
                    return nearby.map(arguments -> List.of(alike.get(0).get(0), arguments));
                });
    }

    private static List<Object> valuesIn(List<Object> input) {
        return input.get(1) instanceof List<?> words ? new ArrayList<>(words) : Arrays.asList((Object[]) input.get(1));
    }

    /** Whole numbers are changed as one array, so that a rule such as "no number twice" is kept. */
    private static Stream<List<String>> commandLinesNear(List<List<Object>> lines, int tries) {
        if (!lines.stream()
                .flatMap(List::stream)
                .allMatch(word -> word.toString().matches("-?\\d{1,9}"))) {
            return NearbyInputs.of(lines, tries)
                    .map(line -> line.stream().map(Object::toString).toList());
        }
        List<List<Object>> arrays = lines.stream()
                .map(line -> List.<Object>of(line.stream()
                        .mapToInt(word -> Integer.parseInt(word.toString()))
                        .toArray()))
                .toList();
        return NearbyInputs.of(arrays, tries)
                .map(input -> IntStream.of((int[]) input.get(0))
                        .mapToObj(Integer::toString)
                        .toList());
    }
}
