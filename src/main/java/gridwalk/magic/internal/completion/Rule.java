package gridwalk.magic.internal.completion;

/**
 * Some cells whose average must be that of the whole square: a line, or two cells opposite each other.
 *
 * @param name what it is called, such as "row 2"
 * @param cells the set of them
 */
public record Rule(String name, long cells) {
    public int size() {
        return Long.bitCount(cells);
    }

    @Override
    public String toString() {
        return name;
    }
}
