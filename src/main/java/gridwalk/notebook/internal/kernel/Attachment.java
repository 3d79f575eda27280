package gridwalk.notebook.internal.kernel;

import gridwalk.runtime.Agent;
import gridwalk.runtime.Watch;
import io.github.spencerpark.jupyter.channels.Loop;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.instrument.Instrumentation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jdk.jshell.JShell;
import net.bytebuddy.agent.ByteBuddyAgent;

/** Attaches an agent to the running kernel, so that no kernel spec has to name one. */
public final class Attachment {
    private Attachment() {}

    /** Does nothing in a JVM that refuses agents. Cells then run as they are, and cannot be stopped or traced. */
    public static void install(BaseKernel kernel) {
        attach().ifPresent(instrumentation -> {
            Agent.install(instrumentation);
            keepNamesOfLocals(KernelParts.shell(kernel), instrumentation);
            Watch.start(instrumentation, Loop.class::isInstance); // An interrupt would end one of the kernel's loops.
            Interrupts.install(kernel);
        });
    }

    /** The JDK warns on stderr about an agent that comes late, which would put a pink box under the set-up line. */
    private static Optional<Instrumentation> attach() {
        PrintStream err = System.err;
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        try {
            return Optional.of(ByteBuddyAgent.install());
        } catch (IllegalStateException refused) {
            return Optional.empty();
        } finally {
            System.setErr(err);
        }
    }

    /** JShell reads its list of options at every compilation, but offers no way to add to it once it is built. */
    private static void keepNamesOfLocals(JShell shell, Instrumentation instrumentation) {
        Map<String, Set<Module>> opens = Map.of(JShell.class.getPackageName(), Set.of(Attachment.class.getModule()));
        instrumentation.redefineModule(JShell.class.getModule(), Set.of(), Map.of(), opens, Set.of(), Map.of());
        @SuppressWarnings("unchecked") // JShell declares it so.
        List<String> options = (List<String>) Hidden.get(shell, "extraCompilerOptions");
        options.add("-g");
    }
}
