package gridwalk.view.internal.film;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.view.Animation;
import java.util.List;

/** Animates a list of boards, one per frame. */
public final class BoardsFilm {
    private BoardsFilm() {}

    /** Records the boards. */
    public static Animation of(List<?> boards) {
        String count = Words.count(Require.atLeast("the number of boards", boards.size(), 1));
        Animation film = new Animation(Words.count(boards.size(), "board"));
        for (Object board : boards) {
            film.frame(board, "Board " + Words.count(film.length() + 1) + " of " + count + "\n");
        }
        return film;
    }
}
