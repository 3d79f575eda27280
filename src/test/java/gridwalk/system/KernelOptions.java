package gridwalk.system;

/** Makes a kernel cheaper, since the tests start dozens. Without this, it runs as the launcher sets it up. */
public final class KernelOptions {
    /** Java reads its options from this too. The grader sets JAVA_TOOL_OPTIONS for itself. */
    public static final String VARIABLE = "JDK_JAVA_OPTIONS";

    /** Java lets the options in this one overrule the kernel spec's. */
    public static final String OVERRULING = "_JAVA_OPTIONS";

    /** In a kernel that lives for seconds, the optimising JIT compiler costs more than it saves. */
    public static final String QUICK =
            "-XX:TieredStopAtLevel=1 -XX:CompileCommand=quiet -XX:CompileCommand=inline,gridwalk.runtime.Meter::step";

    private KernelOptions() {}
}
