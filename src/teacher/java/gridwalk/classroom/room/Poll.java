package gridwalk.classroom.room;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A question, from an {@code Ask} or from the teacher, and the answers of each time that it was asked. */
final class Poll {
    private static final int MAX_ROUNDS = 5;
    private static final int MAX_ANSWER = 60;
    private static final String NUMBER = "[-+]?\\d{1,30}(\\.\\d{1,30})?";

    /** One answer, and how many gave it in each round. */
    record Bar(String answer, List<Long> counts) {
        long total() {
            return counts.stream().mapToLong(count -> count).sum();
        }
    }

    final int id;
    final String question;

    /** Empty if any answer will do. */
    final List<String> choices;

    /** For each round, the answers by student. */
    final List<Map<String, String>> rounds = new ArrayList<>();

    Poll(int id, String question, List<String> choices) {
        this.id = id;
        this.question = question;
        this.choices = choices;
        beginRound();
    }

    void beginRound() {
        Denial.unlessRoomFor(rounds.size(), MAX_ROUNDS, "rounds of a question");
        rounds.add(new HashMap<>());
    }

    Map<String, String> latestRound() {
        return rounds.get(rounds.size() - 1);
    }

    /** Returns an answer as it is counted. A letter stands for its choice, and 8.0 is 8. */
    String counted(String answer) {
        if (choices.isEmpty()) {
            return answer.matches(NUMBER)
                    ? new BigDecimal(answer).stripTrailingZeros().toPlainString()
                    : Words.shortened(answer, MAX_ANSWER);
        }
        if (choices.contains(answer)) {
            return answer;
        }
        int index = answer.length() == 1 ? Character.toUpperCase(answer.charAt(0)) - 'A' : -1;
        if (index < 0 || index >= choices.size()) {
            throw Require.broken("answer", answer, "a letter from A to " + (char) ('A' + choices.size() - 1));
        }
        return choices.get(index);
    }

    /** Returns the choices in their order, or else the answers that were given, with numbers first and rising. */
    List<Bar> bars() {
        List<Map<String, Long>> counts = rounds.stream()
                .map(round -> round.values().stream().collect(groupingBy(answer -> answer, counting())))
                .toList();
        Stream<String> answers = choices.isEmpty()
                ? counts.stream()
                        .flatMap(round -> round.keySet().stream())
                        .distinct()
                        .sorted(Comparator.comparingDouble(Poll::valueOf).thenComparing(Comparator.naturalOrder()))
                : choices.stream();
        return answers.map(answer -> new Bar(
                        answer,
                        counts.stream()
                                .map(round -> round.getOrDefault(answer, 0L))
                                .toList()))
                .toList();
    }

    private static double valueOf(String answer) {
        return answer.matches(NUMBER) ? Double.parseDouble(answer) : Double.POSITIVE_INFINITY;
    }
}
