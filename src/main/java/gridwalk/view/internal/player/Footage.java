package gridwalk.view.internal.player;

import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Drawing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Records an animation: each frame on a {@link Reel} until that is full, and a sample of whole frames for a GIF. */
public final class Footage {
    private static final int MAX_FRAMES = 200_000;
    private static final int MAX_CHARACTERS = 12_000_000;
    private static final int MAX_SAMPLE = 500;
    private static final int MAX_QUESTION_PARTS = 200_000;

    private final String title;
    private final Reel reel = new Reel();
    private final List<Frame> sample = new ArrayList<>();

    /** By the frame's index. A plain player leaves them out. */
    private final Map<Integer, List<Object>> questions = new TreeMap<>();

    private long questionParts;
    private long stride = 1;
    private @Nullable Frame last;

    /** How many frames have come since the last one on the reel. */
    private long unreeled;

    private long dropped;

    /** Starts a recording with no frames. */
    public Footage(String title) {
        this.title = title;
    }

    /** Returns its title. */
    public String title() {
        return title;
    }

    /** Returns how many frames have been added. */
    public long length() {
        return last == null ? 0 : last.number();
    }

    /** Adds a frame. */
    public void add(Camera.View view, String caption, Overlay overlay) {
        Trail trail = (last == null ? Trail.EMPTY : last.trail()).changedTo(overlay.paths);
        Frame frame = new Frame(length() + 1, caption, overlay.event, view, overlay.highlights, overlay.arrows, trail);
        if (reel.frames() < MAX_FRAMES && reel.characters() < MAX_CHARACTERS) {
            keep(overlay.question, view);
            reel.add(frame);
        } else {
            unreeled++;
        }
        addToSample(frame);
        last = frame;
    }

    private void keep(MoveQuestion question, Camera.View view) {
        if (!question.isEmpty() && questionParts < MAX_QUESTION_PARTS) {
            List<Object> flat = question.flattened(view.corner());
            questions.put(reel.frames(), flat);
            questionParts += flat.size();
        }
    }

    /** Keeps every frame at first, then every second, every fourth and so on, so that the sample stays even. */
    private void addToSample(Frame frame) {
        if (isSampled(frame)) {
            sample.add(frame);
        }
        if (sample.size() > MAX_SAMPLE) {
            stride *= 2;
            sample.removeIf(kept -> !isSampled(kept));
        }
    }

    private boolean isSampled(Frame frame) {
        return (frame.number() - 1) % stride == 0;
    }

    /**
     * Returns the player of the frames so far, of which there must be one.
     *
     * @param still the picture to show where scripts do not run, or null for the last frame
     * @param windowNote what to say about a board that the window cuts off, or an empty string
     * @param isQuiz whether it waits for each move
     */
    public Player play(@Nullable Drawing still, String windowNote, boolean isQuiz) {
        Frame end = Objects.requireNonNull(last);
        reelTheEnd(end);
        String note = (windowNote + (dropped == 0 ? "" : " The recording was full, so " + describeDropped())).strip();
        List<Frame> frames = new ArrayList<>(sample);
        if (!isSampled(end)) {
            frames.add(end);
        }
        FramePainter painter = new FramePainter(title, end.number(), reel, frames);
        Drawing shown = still == null ? painter.still(end) : still;
        return new Player(
                PlayerPage.draw(title, note, end.number(), reel, painter.shading(), shown, isQuiz ? questions : null),
                painter,
                frames,
                stride,
                windowNote);
    }

    private void reelTheEnd(Frame end) {
        if (unreeled > 1) {
            dropped += unreeled - 1;
            String why = "Skipping ahead\nThe recording is full, so " + describeDropped();
            reel.add(new Frame(end.number(), why, "the limit", end.view(), Map.of(), List.of(), end.trail()));
        }
        if (unreeled > 0) {
            reel.add(end.withCaption(end.heading(end.number()) + "\n" + end.sentence()));
        }
        unreeled = 0;
    }

    private String describeDropped() {
        return "the player drops " + Words.count(dropped, "frame") + " before the last.";
    }
}
