package gridwalk.trace.internal.record;

import gridwalk.trace.internal.Sources;
import java.lang.reflect.Field;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The static variables that a run has used. They are read by reflection, since any code may write them. */
final class Globals {
    private final CodeIndex codeIndex;
    private final BitSet met = new BitSet();

    /** An inherited field has a variable for each class that names it, and the first of them stands for it. */
    private final Map<Field, Integer> variables = new LinkedHashMap<>();

    Globals(CodeIndex codeIndex) {
        this.codeIndex = codeIndex;
    }

    /** Follows a variable, unless it belongs to a teacher's check. Returns false if it has been met before. */
    boolean add(Class<?> owner, int variable) {
        if (met.get(variable)) {
            return false;
        }
        met.set(variable);
        if (!Sources.isGrading() || codeIndex.shows(codeIndex.variable(variable).owner())) {
            fieldsOf(owner)
                    .filter(field ->
                            field.getName().equals(codeIndex.variable(variable).name()))
                    .findFirst()
                    .filter(Field::trySetAccessible)
                    .ifPresent(field -> variables.putIfAbsent(field, variable));
        }
        return true;
    }

    private static Stream<Field> fieldsOf(Class<?> type) {
        Stream<Class<?>> above = Stream.concat(Stream.of(type.getInterfaces()), Stream.of(type.getSuperclass()));
        return Stream.concat(
                Stream.of(type.getDeclaredFields()),
                above.filter(Objects::nonNull).flatMap(Globals::fieldsOf));
    }

    /** Passes each variable's number and its value now. */
    void read(BiConsumer<Integer, @Nullable Object> reader) {
        variables.forEach((field, variable) -> reader.accept(variable, Fields.get(field, null)));
    }
}
