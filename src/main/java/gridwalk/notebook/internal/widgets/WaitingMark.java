package gridwalk.notebook.internal.widgets;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Dims a picture while a move of its controls has not reached the kernel. A kernel that is running a cell hears
 * nothing, so the page has to notice by itself. It is given a style rule that matches whenever a control stands
 * anywhere but where the kernel last heard of it.
 */
final class WaitingMark {
    private WaitingMark() {}

    /** Returns the mark for the panel that has this CSS class, given the positions that the kernel knows. */
    static String html(String panelClass, List<Knob> knobs, int[] positions) {
        String anyMoved = IntStream.range(0, knobs.size())
                .mapToObj(index ->
                        ".gw-knobs > :nth-child(" + (index + 1) + ") " + awayFrom(knobs.get(index), positions[index]))
                .collect(joining(", "));
        return "<style>." + panelClass + ":has(" + anyMoved + ") .gw-waiting { display: block !important; }</style>"
                + "<div class=\"gw-waiting\" style=\"display:none\"><div>Waiting for the running cell to end…</div></div>";
    }

    private static String awayFrom(Knob knob, int position) {
        return knob.isSlider()
                ? "[aria-valuetext]:not([aria-valuetext='" + position + "'])"
                : "option:checked:not(:nth-child(" + (position + 1) + "))";
    }
}
