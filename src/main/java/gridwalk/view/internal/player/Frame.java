package gridwalk.view.internal.player;

import gridwalk.grid.Cell;
import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Highlight;
import java.util.List;
import java.util.Map;

/**
 * One moment of an animation, in full and not as a delta.
 *
 * @param number its place among all the frames that were added, from 1
 * @param event the name that the player can jump to it by, or an empty string
 */
record Frame(
        long number,
        String caption,
        String event,
        Camera.View view,
        Map<Cell, Highlight> highlights,
        List<Overlay.Arrow> arrows,
        Trail trail) {
    /** Returns the first of the caption's lines if it has several, and otherwise the frame's number. */
    String heading(long frames) {
        int end = caption.indexOf('\n');
        return end < 0 ? "Frame " + Words.count(number) + " of " + Words.count(frames) : caption.substring(0, end);
    }

    String sentence() {
        return caption.substring(caption.indexOf('\n') + 1);
    }

    Frame withCaption(String newCaption) {
        return new Frame(number, newCaption, event, view, highlights, arrows, trail);
    }
}
