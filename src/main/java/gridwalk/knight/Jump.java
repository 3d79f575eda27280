package gridwalk.knight;

import java.util.List;
import java.util.Optional;

/**
 * What the piece saw from one square, and what it did.
 *
 * @param index how many jumps came before
 * @param from where it stood
 * @param free the squares that it could jump to, the lowest number first
 * @param visited the squares in reach that had no visits left, the lowest number first
 * @param offBoard the places in reach that are not on the board
 * @param preferred the free square that the rule picked, if any was free. On the last square of a walk that its limit
 *     cut off, it is the move that would have come next.
 * @param to where it went; nothing on the last square. It differs from the preferred only in a retreat, and in a
 *     student's own path.
 */
public record Jump(
        int index,
        Point from,
        List<Point> free,
        List<Point> visited,
        List<Point> offBoard,
        Optional<Point> preferred,
        Optional<Point> to) {
    /**
     * Copies the lists.
     *
     * @throws NullPointerException if a list is null or holds null
     */
    public Jump {
        free = List.copyOf(free);
        visited = List.copyOf(visited);
        offBoard = List.copyOf(offBoard);
    }
}
