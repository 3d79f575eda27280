package gridwalk.view.internal.chart;

import static java.util.stream.Collectors.joining;

import gridwalk.knight.Leaper;
import gridwalk.knight.Walker;

/** The name and the reach of a walker's piece, which may combine several leapers. */
public final class Pieces {
    private Pieces() {}

    public static String nameOf(Walker rules) {
        return rules.leapers().stream().map(Leaper::toString).collect(joining(" + "));
    }

    /** Returns the longest side of any of its jumps. */
    public static int reachOf(Walker rules) {
        return rules.leapers().stream().mapToInt(Leaper::reach).max().orElseThrow();
    }
}
