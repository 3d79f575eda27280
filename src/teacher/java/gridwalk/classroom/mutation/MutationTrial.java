package gridwalk.classroom.mutation;

import com.google.common.collect.Sets;
import gridwalk.cell.text.Token;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.mutation.Mutants.Mutant;
import gridwalk.classroom.shared.Refusal;
import gridwalk.exercise.internal.program.ProgramCell;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Tries a master's checks on every mutant of its solution. The calls that the checks make to the solution are recorded
 * once. A mutant that answers them all alike must pass, and one that throws or does not end is taken to fail. So a check
 * itself is run only on a mutant that gives another result.
 */
final class MutationTrial {
    /** A mutant that earns full marks, and a call that it answers otherwise than the solution does. */
    record Escape(String cell, int line, Mutant mutant, Invocation expected, Invocation actual) {}

    /** The mutants that a check rejects, those that no input tells from the solution, and the rest. */
    record Result(int caught, int alike, List<Escape> escapes) {}

    /** Returns the solution's answers to the calls on which a mutant that passes the checks is compared with it. */
    private interface FurtherCalls {
        List<Invocation> of(Method method, Object solution);
    }

    private record Candidate(SolutionCode method, Mutant mutant) {}

    private static final int LINE_BELOW_THE_MAGIC = 2;
    private static final Set<String> USES_OF_A_PROGRAM = Set.of("run", "call");
    private static final long STEPS_FOR_THE_SOLUTION = 2_000_000_000;
    private static final int TRIES_AT_NEARBY_INPUTS = 30_000;
    private static final long STEPS_FOR_NEARBY_INPUTS = 30_000_000;

    private final CellsAsClass cells;
    private final List<Candidate> candidates = new ArrayList<>();
    private final Rehearsal rehearsal;
    private final List<List<Invocation>> callsOfChecks = new ArrayList<>();
    private final KnownCalls known = new KnownCalls();
    private final Map<Method, List<Invocation>> furtherCalls = new HashMap<>();
    private final Map<SolutionCode, Set<String>> affectedBy = new HashMap<>();
    private final Map<String, Boolean> fatalDifferences = new HashMap<>();

    MutationTrial(CellsAsClass cells) throws Refusal {
        this.cells = cells;
        Optional<CodeCell> program = cells.program();
        rehearsal = program.isPresent() ? rehearseFile(program.get()) : rehearseMethods();
    }

    private Rehearsal rehearseMethods() throws Refusal {
        cells.methods().forEach(this::addMutantsOf);
        return new Rehearsal(cells, variants("@Override public "));
    }

    private Rehearsal rehearseFile(CodeCell cell) throws Refusal {
        ProgramCell model = ProgramCell.in(cell.source()).orElseThrow();
        addMutantsOf(new SolutionCode(cell, LINE_BELOW_THE_MAGIC, model.file(), model.source()));
        return new ProgramRehearsal(cells, model, variants(""));
    }

    private void addMutantsOf(SolutionCode code) {
        Mutants.of(code.code()).forEach(mutant -> candidates.add(new Candidate(code, mutant)));
    }

    private List<String> variants(String modifiers) {
        return candidates.stream()
                .map(each -> modifiers + each.mutant().source())
                .toList();
    }

    /** Tries each mutant that the checks accept on inputs near theirs. */
    Result run() throws Refusal, ReflectiveOperationException {
        return run(this::nearbyCalls);
    }

    /** Tries each mutant that the checks accept on these inputs, for a solution with one method that they call. */
    Result runWith(List<List<Object>> inputs) throws Refusal, ReflectiveOperationException {
        return run((method, solution) -> inputs.stream()
                .map(input -> Invocation.of(solution, method, input.toArray(), STEPS_FOR_THE_SOLUTION)
                        .kept())
                .toList());
    }

    private Result run(FurtherCalls further) throws Refusal, ReflectiveOperationException {
        recordChecks();
        int caught = 0;
        int alike = 0;
        List<Escape> escapes = new ArrayList<>();
        for (int index = 0; index < candidates.size(); index++) {
            Optional<Object> answer = rehearsal.variant(index);
            if (answer.isEmpty()) {
                continue;
            }
            Candidate candidate = candidates.get(index);
            Set<String> affected = cells.program().isPresent()
                    ? USES_OF_A_PROGRAM
                    : affectedBy.computeIfAbsent(candidate.method(), this::usersOf);
            Set<Invocation> agreed = Sets.newIdentityHashSet();
            if (isCaught(index, affected, agreed)) {
                caught++;
                continue;
            }
            Optional<Escape> escape = findDifference(candidate, answer.get(), affected, agreed, further);
            if (escape.isEmpty()) {
                alike++;
            } else if (failsAny(index)) { // It keeps some state, and goes wrong only when an input is repeated.
                caught++;
            } else {
                escapes.add(escape.get());
            }
        }
        return new Result(caught, alike, escapes);
    }

    private void recordChecks() throws Refusal, ReflectiveOperationException {
        Object solution = rehearsal.solution();
        for (int check = 0; check < cells.checks(); check++) {
            List<Invocation> calls = new ArrayList<>();
            Rehearsal.Answer recorded = (method, arguments) -> {
                Invocation call = Invocation.of(solution, method, arguments, STEPS_FOR_THE_SOLUTION);
                calls.add(known.intern(call));
                return call;
            };
            if (!rehearsal.passes(check, recorded)) {
                throw new Refusal("its solution passes the checks only in a notebook");
            }
            callsOfChecks.add(calls);
        }
    }

    /** Returns the names of a method and of those that call it, directly or not. */
    private Set<String> usersOf(SolutionCode changed) {
        Set<String> names = new HashSet<>(Set.of(changed.name()));
        List<String> users;
        do {
            users = cells.methods().stream()
                    .filter(method ->
                            Token.allIn(method.code()).stream().map(Token::text).anyMatch(names::contains))
                    .map(SolutionCode::name)
                    .toList();
        } while (names.addAll(users));
        return names;
    }

    /** Adds to {@code agreed} the calls that the mutant answers as the solution does. */
    private boolean isCaught(int index, Set<String> affected, Set<Invocation> agreed)
            throws ReflectiveOperationException {
        for (int check = 0; check < cells.checks(); check++) {
            Object answer = rehearsal.variant(index).orElseThrow();
            List<Invocation> calls = callsOfChecks.get(check);
            for (int position = 0; position < calls.size(); position++) {
                Invocation expected = calls.get(position);
                if (!affected.contains(expected.method().getName()) || agreed.contains(expected)) {
                    continue;
                }
                Optional<Invocation> actual = differenceFrom(expected, answer, budgetFor(expected.steps()));
                if (actual.isPresent()) {
                    if (actual.get().thrown() != null
                            || isFatal(check, position, actual.get())
                            || fails(index, check)) {
                        return true;
                    }
                    break;
                }
                agreed.add(expected);
            }
        }
        return false;
    }

    /** Returns whether a check fails on this one result, all others being right. Many mutants share a result. */
    private boolean isFatal(int check, int position, Invocation wrong) throws ReflectiveOperationException {
        Object[] key = {check, position, wrong.result(), wrong.afterwards().toArray()};
        String difference = Arrays.deepToString(key);
        if (!fatalDifferences.containsKey(difference)) {
            Object solution = rehearsal.solution();
            Iterator<Invocation> recorded = callsOfChecks.get(check).iterator();
            Rehearsal.Answer wrongOnce = (method, arguments) -> {
                Invocation due = recorded.hasNext() ? recorded.next() : wrong;
                if (wrong.isOf(method, arguments)) {
                    return wrong.kept();
                }
                return (due.isOf(method, arguments) ? Optional.of(due) : known.find(method, arguments))
                        .filter(call -> !call.hasChangedItsArguments())
                        .map(Invocation::kept)
                        .orElseGet(() -> Invocation.of(solution, method, arguments, STEPS_FOR_THE_SOLUTION));
            };
            fatalDifferences.put(difference, !rehearsal.passes(check, wrongOnce));
        }
        return fatalDifferences.get(difference);
    }

    private boolean failsAny(int index) throws ReflectiveOperationException {
        for (int check = 0; check < cells.checks(); check++) {
            if (fails(index, check)) {
                return true;
            }
        }
        return false;
    }

    private boolean fails(int index, int check) throws ReflectiveOperationException {
        Object answer = rehearsal.variant(index).orElseThrow();
        long budget = budgetFor(mostSteps(callsOfChecks.get(check)));
        return !rehearsal.passes(check, (method, arguments) -> Invocation.of(answer, method, arguments, budget));
    }

    private static long mostSteps(List<Invocation> calls) {
        return calls.stream().mapToLong(Invocation::steps).max().orElse(0);
    }

    /** A mutant that takes many times the solution's steps is taken for endless. */
    private static long budgetFor(long solutionsSteps) {
        return 5 * solutionsSteps + 20_000;
    }

    private static Optional<Invocation> differenceFrom(Invocation expected, Object answer, long budget) {
        return Optional.of(expected.repeatedOn(answer, budget)).filter(actual -> !actual.endedLike(expected));
    }

    private Optional<Escape> findDifference(
            Candidate candidate, Object answer, Set<String> affected, Set<Invocation> agreed, FurtherCalls further)
            throws ReflectiveOperationException {
        List<Method> methods = callsOfChecks.stream()
                .flatMap(List::stream)
                .map(Invocation::method)
                .filter(method -> affected.contains(method.getName()))
                .distinct()
                .toList();
        Object solution = rehearsal.solution();
        for (Method method : methods) {
            for (Invocation expected : furtherCalls.computeIfAbsent(method, unused -> further.of(method, solution))) {
                Optional<Invocation> actual = agreed.contains(expected)
                        ? Optional.empty()
                        : differenceFrom(expected, answer, 20 * budgetFor(expected.steps()));
                // A difference counts only if the solution is deterministic on this input.
                if (actual.isPresent()
                        && differenceFrom(expected, solution, STEPS_FOR_THE_SOLUTION)
                                .isEmpty()) {
                    SolutionCode code = candidate.method();
                    int line = code.line() + candidate.mutant().line() - 1;
                    return Optional.of(
                            new Escape(code.cell().label(), line, candidate.mutant(), expected, actual.get()));
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the checks' calls of a method and the nearby ones that the solution can answer, the shortest first. */
    private List<Invocation> nearbyCalls(Method method, Object solution) {
        List<Invocation> calls = new ArrayList<>(callsOfChecks.stream()
                .flatMap(List::stream)
                .filter(call -> call.method().equals(method))
                .toList());
        long budget = budgetFor(mostSteps(calls));
        long stepsLeft = STEPS_FOR_NEARBY_INPUTS
                + calls.stream().mapToLong(Invocation::steps).sum();
        Iterator<List<Object>> inputs = rehearsal
                .inputsNear(method, calls.stream().map(Invocation::arguments).toList(), TRIES_AT_NEARBY_INPUTS)
                .iterator();
        while (stepsLeft > 0 && inputs.hasNext()) {
            Invocation call = Invocation.of(solution, method, inputs.next().toArray(), budget);
            stepsLeft -= call.steps();
            if (call.thrown() == null) {
                calls.add(call.kept());
            }
        }
        IdentityHashMap<Invocation, Integer> lengths = new IdentityHashMap<>();
        calls.forEach(call -> lengths.put(
                call, Arrays.deepToString(call.arguments().toArray()).length()));
        calls.sort(Comparator.comparingLong(Invocation::steps).thenComparing(lengths::get));
        return calls;
    }
}
