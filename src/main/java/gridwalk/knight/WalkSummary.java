package gridwalk.knight;

import gridwalk.internal.Words;

/**
 * How a walk turned out, without its path.
 *
 * @param length how many squares it stood on, the start included
 * @param last the number of the square where it ended
 * @param ending why it ended
 */
public record WalkSummary(int length, long last, Ending ending) {
    @Override
    public String toString() {
        return Words.count(length, "square") + ", "
                + switch (ending) {
                    case TRAPPED -> "trapped on " + last;
                    case EDGE -> "stopped by the edge on " + last;
                    case LIMIT -> "stopped at the limit on " + last + ", not trapped";
                };
    }
}
