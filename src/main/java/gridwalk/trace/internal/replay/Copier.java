package gridwalk.trace.internal.replay;

import gridwalk.trace.internal.record.Constant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a replay's values back into ordinary Java ones. A cycle is cut, and the type's name put in its place. */
final class Copier {
    /** A copy of a long chain of objects ends here. */
    private static final int MAX_DEPTH = 200;

    private final Function<Constant, @Nullable Object> ofConstant;
    private final Set<Thing> enclosing = new HashSet<>();
    private final Map<Thing, @Nullable Object> done = new HashMap<>();

    Copier(Function<Constant, @Nullable Object> ofConstant) {
        this.ofConstant = ofConstant;
    }

    Map<String, @Nullable Object> copyAll(Map<String, Object> variables) {
        Map<String, @Nullable Object> copies = new LinkedHashMap<>();
        variables.forEach((name, value) -> copies.put(name, copy(value)));
        return copies;
    }

    @Nullable
    Object copy(Object value) {
        if (!(value instanceof Thing thing)) {
            return value instanceof Constant constant ? ofConstant.apply(constant) : value;
        }
        if (thing.original != null) {
            return ofConstant.apply(new Constant(thing.original, thing.brief(), 0));
        }
        if (!done.containsKey(thing)) {
            if (enclosing.size() == MAX_DEPTH || !enclosing.add(thing)) {
                return "(" + thing.typeName + ")";
            }
            List<@Nullable Object> copies = new ArrayList<>();
            thing.items.forEach(item -> copies.add(copy(item)));
            enclosing.remove(thing);
            done.put(thing, thing.assemble(copies));
        }
        return done.get(thing);
    }
}
