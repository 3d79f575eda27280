package gridwalk.view;

import static java.util.stream.Collectors.joining;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Html;
import gridwalk.view.internal.paint.Resources;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A question that keeps its answer covered until a guess has been made. It needs no kernel, and is immutable.
 *
 * <pre>{@code
 * Ask.number("How many of the 362,880 are magic?", search.count()).revealing(search)
 * }</pre>
 *
 * <p>Every method refuses a null argument with an {@link IllegalArgumentException}.
 */
public final class Ask implements Picture {
    private static final int MAX_CHOICES = 12;
    private static final String SCRIPT = Resources.text(Ask.class, "ask.js");

    private final String question;
    private final String answer;

    /** Empty if the answer is a number. */
    private final List<String> choices;

    private final Drawing revealed;

    private Ask(String question, String answer, List<String> choices, Drawing revealed) {
        this.question = Require.present("question", question);
        this.answer = answer;
        this.choices = choices;
        this.revealed = revealed;
    }

    /** Asks for a whole number. */
    public static Ask number(String question, long answer) {
        return new Ask(question, Words.count(answer), List.of(), Drawing.stack());
    }

    /**
     * Asks for a number that may have decimals.
     *
     * @throws IllegalArgumentException if the answer is infinite or not a number
     */
    public static Ask number(String question, double answer) {
        if (!Double.isFinite(answer)) {
            throw Require.broken("answer", answer, "a finite number");
        }
        String digits = BigDecimal.valueOf(answer).stripTrailingZeros().toPlainString();
        return new Ask(question, digits, List.of(), Drawing.stack());
    }

    /**
     * Asks for one of some choices. They are sorted, so that their order tells nothing.
     *
     * @throws IllegalArgumentException unless there are from 2 to 12 choices, all different
     */
    public static Ask choice(String question, String right, String... others) {
        List<String> choices = Stream.concat(Stream.of(right), Arrays.stream(Require.present("others", others)))
                .map(choice -> Require.present("each choice", choice))
                .sorted(Comparator.comparing(Ask::padded))
                .toList();
        Require.between("the number of choices", choices.size(), 2, MAX_CHOICES);
        if (choices.stream().distinct().count() < choices.size()) {
            throw Require.broken("the choices", choices, "all different");
        }
        return new Ask(question, right, choices, Drawing.stack());
    }

    /** Puts 9 before 10. */
    private static String padded(String choice) {
        return choice.matches("[\\d,]{1,20}") ? " ".repeat(20 - choice.length()) + choice : choice;
    }

    /** Returns this question with sentences or pictures that are uncovered with its answer, one below another. */
    public Ask revealing(Object... values) {
        Stream<Drawing> drawings =
                Arrays.stream(Require.present("values", values)).map(Pictures::draw);
        return new Ask(
                question,
                answer,
                choices,
                Drawing.stack(Stream.concat(Stream.of(revealed), drawings).toArray(Drawing[]::new)));
    }

    @Override
    public String html() {
        String options = choices.stream()
                .map(choice -> "<li>" + Html.escape(choice) + "</li>")
                .collect(joining("", "<ul>", "</ul>"));
        return "<div class=\"gw-ask\" style=\"padding:2px 12px;border-left:6px solid #9c27b0;font-size:16px\">"
                + "<div style=\"font-size:18px;margin:4px 0;white-space:pre-wrap\"><b>" + Html.escape(question)
                + "</b></div>"
                + (choices.isEmpty() ? "" : options)
                + Html.folded(
                        "The answer", "<div>The answer is <b>" + Html.escape(answer) + "</b></div>" + revealed.html())
                + "<script>" + SCRIPT + "</script></div>";
    }

    /** Returns the question and any choices, without the answer. */
    @Override
    public String text() {
        return question + choices.stream().map(choice -> "\n- " + choice).collect(joining());
    }

    @Override
    public String toString() {
        return text();
    }
}
