package gridwalk.view.internal.player;

import gridwalk.view.internal.paint.Drawing;

/** What a value from a higher layer is drawn as, if it has a player that can also ask. */
public interface Quizzable {
    Drawing quiz();
}
