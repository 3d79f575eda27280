package gridwalk.notebook.internal.kernel;

import gridwalk.runtime.Agent;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.instrument.Instrumentation;
import java.util.Map;
import java.util.Set;
import jdk.jshell.JShell;
import net.bytebuddy.agent.ByteBuddyAgent;

/** Attaches an agent to the running kernel, so that no kernel spec has to name one. */
public final class Attachment {
    private Attachment() {}

    /** Does nothing in a JVM that refuses agents. Cells then cannot be traced, and an edit makes new classes. */
    public static void install() {
        // The JDK warns on stderr about an agent that comes late, which would put a pink box under the set-up line.
        PrintStream err = System.err;
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        try {
            Agent.install(ByteBuddyAgent.install());
        } catch (IllegalStateException refused) {
            // Whatever needs the agent says so when it is used.
        } finally {
            System.setErr(err);
        }
    }

    /** Opens JShell's package to reflection, and returns whether that could be done. */
    public static boolean openJshell() {
        Instrumentation jvm = Agent.instrumentation().orElse(null);
        if (jvm != null) {
            Map<String, Set<Module>> opens =
                    Map.of(JShell.class.getPackageName(), Set.of(Attachment.class.getModule()));
            jvm.redefineModule(JShell.class.getModule(), Set.of(), Map.of(), opens, Set.of(), Map.of());
        }
        return jvm != null;
    }
}
