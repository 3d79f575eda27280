package gridwalk.exercise;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import com.google.common.base.Throwables;
import gridwalk.exercise.Verdict.Status;
import gridwalk.exercise.internal.Cause;
import gridwalk.internal.Words;
import gridwalk.trace.internal.replay.Finding;
import gridwalk.view.internal.paint.Drawing;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a class's tests on JUnit 5. Each has a run and a budget of its own, so an endless one costs only itself. */
final class JunitRun {
    private static final int MAX_NAMED = 20;

    private final Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build());

    private final Class<?> type;
    private final List<TestIdentifier> tests;

    /** The first test that the last verdict found to fail, and how it did. */
    private String failedTest = "";

    private String failure = "";

    JunitRun(Class<?> type) {
        this.type = type;
        TestPlan plan = launcher.discover(request(selectClass(type)));
        tests = plan.getRoots().stream()
                .flatMap(root -> plan.getDescendants(root).stream())
                .filter(test -> test.getSource().orElse(null) instanceof MethodSource)
                .toList();
    }

    /** An annotation such as {@code EnabledIf} calls any method that it names, which would get round the grader's wall. */
    private static LauncherDiscoveryRequest request(DiscoverySelector selector) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(selector)
                .enableImplicitConfigurationParameters(false)
                .configurationParameter("junit.jupiter.conditions.deactivate", "org.junit.jupiter.api.condition.*")
                .configurationParameter("junit.platform.discovery.issue.severity.critical", "error")
                .build();
    }

    /** Returns whether no test fails. */
    boolean passes() {
        return tests.stream().allMatch(test -> attempt(test).failure() == null);
    }

    /** Returns a verdict that rests on this run, once whoever listens has been told of it. */
    Verdict announced(Verdict verdict) {
        return verdict.announced(type.getSimpleName(), () -> failedTest, () -> failure);
    }

    Verdict verdict() {
        Optional<Method> ignored = Stream.of(type.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(Test.class))
                .filter(method -> (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) != 0
                        || method.getReturnType() != void.class)
                .findFirst();
        if (ignored.isPresent()) {
            return new Verdict(
                    Status.WRONG,
                    "JUnit does not run " + ignored.get().getName()
                            + ". A test must be void, and neither private nor static.");
        }
        Map<TestIdentifier, Attempt<Boolean>> failures = new LinkedHashMap<>();
        int passed = 0;
        for (TestIdentifier test : tests) {
            Attempt<Boolean> attempt = attempt(test);
            if (attempt.failure() != null) {
                failures.put(test, attempt);
            }
            passed += Boolean.TRUE.equals(attempt.answer()) ? 1 : 0;
        }
        if (failures.values().stream().allMatch(Attempt::isUntouchedStub) && (passed == 0 || !failures.isEmpty())) {
            String missing = failures.isEmpty()
                    ? type.getSimpleName() + " has no test that runs. Mark each with @Test."
                    : Exercise.REPLACE_THE_STUB;
            return new Verdict(Status.NOT_ATTEMPTED, missing).because(Cause.NOT_ATTEMPTED, "");
        }
        String skipped = tests.size() == passed + failures.size()
                ? ""
                : " JUnit skipped " + (tests.size() - passed - failures.size()) + ".";
        return failures.isEmpty()
                ? new Verdict(Status.RIGHT, Words.count(passed, "test") + " passed." + skipped)
                : failed(failures, skipped);
    }

    private Verdict failed(Map<TestIdentifier, Attempt<Boolean>> failures, String skipped) {
        List<Drawing> parts = new ArrayList<>();
        failures.entrySet().stream()
                .limit(MAX_NAMED)
                .forEach(each -> parts.add(Drawing.of(nameOf(each.getKey()) + describe(each.getValue()))));
        Map.Entry<TestIdentifier, Attempt<Boolean>> first =
                failures.entrySet().iterator().next();
        failedTest = nameOf(first.getKey());
        failure = "failed" + describe(first.getValue()).replaceFirst("^ ", ": it ");
        OwnRun.draw(() -> run(first.getKey()), first.getValue(), Finding::ofReturn)
                .ifPresent(parts::add);
        List<String> names = failures.keySet().stream().map(JunitRun::nameOf).toList();
        return new Verdict(
                        Status.WRONG,
                        failures.size() + " of " + Words.count(tests.size(), "test") + " failed: " + Words.list(names)
                                + "." + skipped,
                        parts.toArray(Drawing[]::new))
                .because(Cause.of(first.getValue().failure()), "");
    }

    private static String nameOf(TestIdentifier test) {
        return test.getDisplayName().replaceFirst("\\(\\)$", "");
    }

    private static String describe(Attempt<?> attempt) {
        return attempt.failure() instanceof AssertionError assertion && assertion.getMessage() != null
                ? ": " + Words.shortened(assertion.getMessage(), 300)
                : " " + attempt.describeFailure();
    }

    private Attempt<Boolean> attempt(TestIdentifier test) {
        return Attempt.of(() -> run(test), Exercise.PATIENCE);
    }

    /** JUnit finds a test's class again by its name, through the thread's class loader. */
    private void execute(TestIdentifier test, TestExecutionListener listener) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(type.getClassLoader());
        try {
            launcher.execute(request(selectUniqueId(test.getUniqueIdObject())), listener);
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    /** Returns true if the test passed, and false if it was skipped. It throws what made it fail. */
    private boolean run(TestIdentifier test) {
        List<TestExecutionResult> results = new ArrayList<>();
        execute(test, new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier finished, TestExecutionResult result) {
                if (finished.isTest() || result.getStatus() == TestExecutionResult.Status.FAILED) {
                    results.add(result);
                }
            }
        });
        for (TestExecutionResult result : results) {
            if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                Throwable thrown = result.getThrowable().orElseThrow();
                Throwables.throwIfUnchecked(thrown);
                throw new AssertionError("it threw " + thrown, thrown);
            }
        }
        return results.stream().anyMatch(result -> result.getStatus() == TestExecutionResult.Status.SUCCESSFUL);
    }
}
