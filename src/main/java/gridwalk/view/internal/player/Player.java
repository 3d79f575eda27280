package gridwalk.view.internal.player;

import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Drawing;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A finished animation, ready for a page or for a GIF. */
public final class Player {
    private final Drawing drawing;
    private final FramePainter painter;
    private final List<Frame> sample;
    private final long stride;
    private final String windowNote;

    Player(Drawing drawing, FramePainter painter, List<Frame> sample, long stride, String windowNote) {
        this.windowNote = windowNote;
        this.drawing = drawing;
        this.painter = painter;
        this.sample = sample;
        this.stride = stride;
    }

    /** Returns the step player, with its still picture as the fallback. */
    public Drawing drawing() {
        return drawing;
    }

    public String title() {
        return painter.title;
    }

    /** Writes it as an animated GIF, which says so if it shows only some of the frames, or part of a board. */
    public void writeGif(OutputStream out) throws IOException {
        String footnote = stride == 1 ? "" : " (one frame in " + Words.count(stride) + ")";
        Gif.write(
                sample.stream()
                        .map(frame ->
                                painter.screen(frame, windowNote.isEmpty() ? footnote : footnote + ". " + windowNote))
                        .toList(),
                out);
    }
}
