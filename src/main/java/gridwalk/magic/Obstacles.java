package gridwalk.magic;

import gridwalk.internal.Words;
import gridwalk.magic.CompletionStep.Kind;
import gridwalk.magic.internal.completion.CellSets;
import gridwalk.magic.internal.completion.Grounds;
import gridwalk.magic.internal.completion.Plan;
import gridwalk.magic.internal.completion.Puzzle;
import gridwalk.magic.internal.completion.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Quick proofs that a square cannot be completed, each as a sentence for the user. None needs a search. */
record Obstacles(Puzzle puzzle, Optional<Plan> plan, Set<Property> properties) {
    Optional<String> first() {
        return ofTheOrder()
                .or(this::ofGivenNumbers)
                .or(this::ofTheTotal)
                .or(() -> puzzle.rules().stream()
                        .flatMap(rule -> ofTheSumOf(rule).stream())
                        .findFirst())
                .or(() -> plan.isEmpty() ? Optional.of(contradiction()) : plan.flatMap(Obstacles::ofForcedCells));
    }

    private Optional<String> ofGivenNumbers() {
        Set<Integer> seen = new HashSet<>();
        for (int number : puzzle.givens().values()) {
            if (!puzzle.numbers().contains(number)) {
                return Optional.of(number + " is given, but it is not one of the numbers.");
            }
            if (!seen.add(number)) {
                return Optional.of(number + " is given twice, but each number may be used only once.");
            }
        }
        return Optional.empty();
    }

    private Optional<String> ofTheTotal() {
        long total = puzzle.total().orElse(0);
        return total % puzzle.order() == 0
                ? Optional.empty()
                : Optional.of(
                        "The numbers add up to " + total + ", which " + puzzle.order() + " rows cannot share equally.");
    }

    private Optional<String> ofTheSumOf(Rule line) {
        if (puzzle.total().isEmpty() || line.size() != puzzle.order()) {
            return Optional.empty();
        }
        long target = puzzle.total().getAsLong() / puzzle.order();
        long sum = IntStream.of(CellSets.members(line.cells()))
                .mapToLong(cell -> puzzle.givens().getOrDefault(cell, 0))
                .sum();
        int empty = Long.bitCount(line.cells() & ~puzzle.givenCells());
        List<Integer> unused = puzzle.numbers().stream()
                .filter(number -> !puzzle.givens().containsValue(number))
                .toList();
        long least = sum + sumOf(unused.subList(0, empty));
        long most = sum + sumOf(unused.subList(unused.size() - empty, unused.size()));
        if (least <= target && target <= most) {
            return Optional.empty();
        }
        String reach = least > target ? "at least " + least : "at most " + most;
        return Optional.of(Words.capitalized(line.name()) + " must add up to " + target + ", but it comes to "
                + (empty == 0 ? sum : reach + ", whichever unused numbers fill it") + ".");
    }

    private static long sumOf(List<Integer> numbers) {
        return numbers.stream().mapToLong(number -> number).sum();
    }

    private String contradiction() {
        List<Rule> rules = Grounds.ofContradiction(puzzle);
        return "With these given numbers, " + Words.list(rules) + " cannot " + (rules.size() > 1 ? "all " : "")
                + "be right.";
    }

    private static Optional<String> ofForcedCells(Plan plan) {
        return PlainCompletion.steps(plan, 0).stream()
                .filter(step -> step.kind() == Kind.TAKEN || step.kind() == Kind.IMPOSSIBLE)
                .map(step -> "By " + Words.sumsOf(step.lines()) + ", the cell at " + step.cell() + " must hold "
                        + Words.decimal(step.number())
                        + (step.kind() == Kind.TAKEN
                                ? ", which is used already."
                                : ", which is not one of the numbers."))
                .findFirst();
    }

    /** In a pandiagonal or associative square of order 6, some cells would add up to half an odd number (Planck). */
    private Optional<String> ofTheOrder() {
        if (puzzle.order() == 2) {
            return Optional.of(
                    "The top row and the left column share a corner, so equal sums would need a repeated number.");
        }
        List<Integer> numbers = puzzle.numbers();
        boolean isOneRun =
                puzzle.total().isPresent() && numbers.get(numbers.size() - 1) - numbers.get(0) < numbers.size();
        return puzzle.order() == 6 && isOneRun && !properties.isEmpty()
                ? Optional.of(
                        "By Planck's theorem, no square of order 6 made of consecutive numbers is pandiagonal or associative.")
                : Optional.empty();
    }
}
