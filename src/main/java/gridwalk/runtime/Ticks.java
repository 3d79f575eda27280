package gridwalk.runtime;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;

/**
 * The call that is woven into a cell's code. It goes through a call site whose target the JIT compiler takes for a
 * constant. So a tick that is switched off compiles to nothing, and switching it on makes the JVM deoptimise that
 * compiled code, even in the middle of a loop.
 */
public final class Ticks {
    private static final MethodType NOTHING_TO_NOTHING = MethodType.methodType(void.class);
    private static final MethodHandle OFF = MethodHandles.empty(NOTHING_TO_NOTHING);
    private static final MethodHandle ON = findStep();
    private static final MutableCallSite SWITCH = new MutableCallSite(OFF);
    private static final MethodHandle TICK = SWITCH.dynamicInvoker();

    private Ticks() {}

    /** Marks one step of a cell's code, and throws a {@link Stop} if that code must end. */
    public static void tick() throws Throwable {
        TICK.invokeExact();
    }

    static void setOn(boolean isOn) {
        MethodHandle target = isOn ? ON : OFF;
        if (!SWITCH.getTarget().equals(target)) {
            SWITCH.setTarget(target);
            MutableCallSite.syncAll(new MutableCallSite[] {SWITCH});
        }
    }

    private static MethodHandle findStep() {
        try {
            return MethodHandles.lookup().findStatic(Meter.class, "step", NOTHING_TO_NOTHING);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Meter.step is missing", e);
        }
    }
}
