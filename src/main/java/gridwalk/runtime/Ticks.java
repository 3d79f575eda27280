package gridwalk.runtime;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;

/**
 * The call that is woven into a cell's code. Its switch is a call site's target, which both JIT compilers take for a
 * constant. So a tick that is off compiles to nothing, and switching it on makes the JVM deoptimise that compiled code,
 * even in the middle of a loop. The target is only compared, since calling it is slow until the code is fully optimised.
 */
@SuppressWarnings("ReferenceEquality") // A call of equals would keep the comparison from being folded.
public final class Ticks {
    private static final MethodHandle OFF = MethodHandles.constant(boolean.class, false);
    private static final MethodHandle ON = MethodHandles.constant(boolean.class, true);
    private static final MutableCallSite SWITCH = new MutableCallSite(OFF);

    private Ticks() {}

    /** Marks one step of a cell's code, and throws a {@link Stop} if that code must end. */
    public static void tick() {
        if (SWITCH.getTarget() == ON) {
            Meter.step();
        }
    }

    static void setOn(boolean isOn) {
        MethodHandle target = isOn ? ON : OFF;
        if (SWITCH.getTarget() != target) {
            SWITCH.setTarget(target);
            MutableCallSite.syncAll(new MutableCallSite[] {SWITCH});
        }
    }
}
