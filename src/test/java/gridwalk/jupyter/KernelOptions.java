package gridwalk.jupyter;

/** Makes a kernel cheaper, since the tests start dozens. Without this, it runs as the launcher sets it up. */
final class KernelOptions {
    /** Java reads its options from this too. The grader sets JAVA_TOOL_OPTIONS for itself. */
    static final String VARIABLE = "JDK_JAVA_OPTIONS";

    /** In a kernel that lives for seconds, the optimising compiler costs more than it saves. */
    static final String QUICK = "-XX:TieredStopAtLevel=1";

    private KernelOptions() {}
}
