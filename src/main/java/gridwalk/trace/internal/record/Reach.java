package gridwalk.trace.internal.record;

import gridwalk.runtime.Agent;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * How much a call may change behind the probes' backs, from the least to the most. Library code has no probes, so the
 * recorder compares what it may have changed with copies. A call may change everything unless it is listed here.
 */
enum Reach {
    NOTHING,
    /** A lookup, which moves its key to the end of a map that is kept in access order. */
    ORDER_OF_MAPS,
    COLLECTIONS,
    EVERYTHING;

    private static final Pattern INERT_CLASS = Pattern.compile("java/io/PrintStream|java/util/(Random|Objects|Scanner)"
            + "|java/lang/(Math|StrictMath|String|Integer|Long|Double|Boolean|Character)|java/math/\\w+");
    private static final Pattern INERT_METHOD =
            Pattern.compile("<init>|equals|hashCode|toString|compareTo|clone|getClass|name|ordinal");
    private static final Pattern READS_AN_ARRAY = Pattern.compile("<init>|print\\w*|format\\w*|join|valueOf|of|asList"
            + "|stream|copyOf\\w*|(deep)?(?i:equals|toString|hashCode)");

    private static final Pattern COLLECTION = Pattern.compile("java/lang/StringBu(ilder|ffer)"
            + "|java/util/\\w*(List|Set|Map|Queue|Deque|Stack|Collection|Iterator|Optional|Map\\$Entry)");
    private static final Pattern QUERY = Pattern.compile("get|getFirst|getLast|getKey|getValue|size|length|isEmpty"
            + "|contains\\w*|indexOf|peek\\w*|charAt|iterator|hasNext|next|stream|of|copyOf|keySet|values|entrySet");

    /** These reach an array through a list that {@code Arrays.asList} made of it, or run code that they are given. */
    private static final Pattern FAR_REACHING = Pattern.compile("(set|sort)\\(.*|.*java/util/function/.*");

    /** Returns whether the call may end in library code, though it names a cell's class: through a method reference. */
    static boolean dependsOnCallee(MethodInsnNode call) {
        return Agent.isFromACell(call.owner) && !INERT_METHOD.matcher(call.name).matches();
    }

    static Reach of(MethodInsnNode call) {
        String parameters = call.desc.substring(0, call.desc.indexOf(')'));
        if (parameters.contains("[")) {
            return READS_AN_ARRAY.matcher(call.name).matches() ? NOTHING : EVERYTHING;
        }
        boolean isOursAndTakesValues = call.owner.startsWith("gridwalk/")
                && !parameters.replace("Ljava/lang/String;", "").contains("Ljava/");
        if (isOursAndTakesValues
                || INERT_METHOD.matcher(call.name).matches()
                || INERT_CLASS.matcher(call.owner).matches()) {
            return NOTHING;
        }
        if (!COLLECTION.matcher(call.owner).matches()
                || FAR_REACHING.matcher(call.name + parameters).matches()) {
            return EVERYTHING;
        }
        if (call.owner.endsWith("Map") && call.name.startsWith("get")) {
            return ORDER_OF_MAPS;
        }
        return QUERY.matcher(call.name).matches() ? NOTHING : COLLECTIONS;
    }

    Reach or(Reach other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
