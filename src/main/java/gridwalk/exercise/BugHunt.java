package gridwalk.exercise;

import gridwalk.exercise.Verdict.Status;
import gridwalk.exercise.internal.Cause;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * An exercise that asks for JUnit 5 tests. They must pass a right version of some code, and fail each faulty one. It is
 * immutable.
 *
 * <pre>{@code
 * IntUnaryOperator tested;
 * int twice(int n) { return tested.applyAsInt(n); }
 *
 * BugHunt.<IntUnaryOperator>of(version -> tested = version, n -> 2 * n)
 *         .withBug("It squares n.", n -> n * n)
 *         .check(TwiceTest.class)
 * }</pre>
 *
 * <p>Every method refuses a null argument with an {@link IllegalArgumentException}.
 *
 * @param <T> the type of a version of the code
 */
public final class BugHunt<T> {
    private record Bug<T>(String description, T version) {}

    private final Consumer<T> install;
    private final T right;
    private final List<Bug<T>> bugs;

    private BugHunt(Consumer<T> install, T right, List<Bug<T>> bugs) {
        this.install = install;
        this.right = right;
        this.bugs = bugs;
    }

    /**
     * Returns a hunt with no bugs yet, and installs the right version.
     *
     * @param install puts a version where the tests will call it
     */
    public static <T> BugHunt<T> of(Consumer<T> install, T right) {
        Require.present("install", install).accept(Require.present("right", right));
        return new BugHunt<>(install, right, List.of());
    }

    /** Returns this hunt with one more faulty version, and a sentence for the student whose tests all pass it. */
    public BugHunt<T> withBug(String description, T version) {
        List<Bug<T>> more = new ArrayList<>(bugs);
        more.add(new Bug<>(Require.present("description", description), Require.present("version", version)));
        return new BugHunt<>(install, right, List.copyOf(more));
    }

    /** Runs the tests on the right version, and then on each faulty one. The right one is installed afterwards. */
    public Verdict check(Class<?> tests) {
        JunitRun run = new JunitRun(Require.present("tests", tests));
        return run.announced(verdictOn(run));
    }

    private Verdict verdictOn(JunitRun run) {
        install.accept(right);
        Verdict onRight = run.verdict();
        if (!onRight.isRight()) {
            return onRight.status() == Status.WRONG ? onRight.prefixed("Tests must pass the right code. ") : onRight;
        }
        try {
            List<Bug<T>> missed =
                    bugs.stream().filter(bug -> isMissed(bug, run)).toList();
            String count = Words.count(bugs.size(), "faulty version");
            return missed.isEmpty()
                    ? new Verdict(Status.RIGHT, "Your tests pass the right code, and catch all " + count + ".")
                    : new Verdict(
                                    Status.WRONG,
                                    "Your tests catch " + (bugs.size() - missed.size()) + " of " + count
                                            + ". This one passes them all. " + missed.get(0).description)
                            .because(Cause.NONE, missed.get(0).description);
        } finally {
            install.accept(right);
        }
    }

    private boolean isMissed(Bug<T> bug, JunitRun run) {
        install.accept(bug.version);
        return run.passes();
    }
}
