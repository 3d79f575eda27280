package gridwalk.view;

import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.player.Player;
import java.util.Optional;

/**
 * A picture that Gridwalk drew, and so can also save as an image.
 *
 * @param player the player that it shows, if it is one
 */
record Drawn(Drawing drawing, Optional<Player> player) implements Picture {
    Drawn(Drawing drawing) {
        this(drawing, Optional.empty());
    }

    static Drawn of(Player player) {
        return new Drawn(player.drawing(), Optional.of(player));
    }

    /** Returns any picture's drawing. A user's own {@link Picture} has no figure, so an image shows its text. */
    static Drawing drawingOf(Picture picture) {
        return picture instanceof Drawn drawn ? drawn.drawing : Drawing.markup(picture.html(), picture.text());
    }

    @Override
    public String html() {
        return drawing.html();
    }

    @Override
    public String text() {
        return drawing.text();
    }

    @Override
    public String toString() {
        return text();
    }
}
