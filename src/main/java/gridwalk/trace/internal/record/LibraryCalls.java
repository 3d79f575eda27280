package gridwalk.trace.internal.record;

import gridwalk.runtime.Agent;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Library code has no probes, so after a call of it the recorder compares every reachable object with its copy. This
 * rules out the commonest calls, to save that time. A change that it wrongly rules out is only seen later.
 */
final class LibraryCalls {
    private static final Pattern HARMLESS_CLASS = Pattern.compile(
            "java/lang/(Math|StrictMath|String|Integer|Long|Double|Boolean|Character)|java/io/PrintStream");
    private static final Pattern HARMLESS_METHOD = Pattern.compile("<init>|get|getOrDefault|size|length|isEmpty"
            + "|contains\\w*|indexOf|peek\\w*|charAt|iterator|hasNext|next|stream|of|copyOf\\w*|clone|equals|toString");
    private static final Pattern COLLECTION =
            Pattern.compile("java/util/\\w*(List|Set|Map|Queue|Deque|Stack|Collection)|java/lang/StringBuilder");

    /** These reach an array through a list that {@code Arrays.asList} made of it. */
    private static final Pattern REORDERING = Pattern.compile("set|sort|replaceAll");

    private LibraryCalls() {}

    static boolean mayChangeSomething(MethodInsnNode call) {
        boolean isOursAndTakesNoArray = call.owner.startsWith("gridwalk/") && !takesArray(call);
        return !Agent.isFromACell(call.owner)
                && !isOursAndTakesNoArray
                && !HARMLESS_METHOD.matcher(call.name).matches()
                && (takesArray(call) || !HARMLESS_CLASS.matcher(call.owner).matches());
    }

    static boolean mayChangeArrays(MethodInsnNode call) {
        return takesArray(call)
                || !COLLECTION.matcher(call.owner).matches()
                || REORDERING.matcher(call.name).matches();
    }

    private static boolean takesArray(MethodInsnNode call) {
        return call.desc.substring(0, call.desc.indexOf(')')).contains("[");
    }
}
