package REPL;

import gridwalk.runtime.Agent;
import gridwalk.trace.Trace;
import gridwalk.trace.internal.Sources;
import java.util.Optional;
import net.bytebuddy.agent.ByteBuddyAgent;

/** Stands in for a cell, whose classes are in this package, so that a test with no kernel can have a trace. */
public final class OneLine {
    private OneLine() {}

    private static int one() {
        return Integer.signum(2);
    }

    public static Trace<Integer> trace() {
        Agent.install(ByteBuddyAgent.install());
        Sources.setFinder((className, line) -> Optional.of(new Sources.Line("1", 1)));
        try {
            return Trace.of(() -> Integer.valueOf(one()));
        } finally {
            Agent.install(null);
            Sources.setFinder((className, line) -> Optional.empty());
        }
    }
}
