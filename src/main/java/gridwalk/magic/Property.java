package gridwalk.magic;

/** A further rule that a {@link Completion} can be asked to obey. */
public enum Property {
    /** The broken diagonals, which wrap round the edges, have the magic sum too. */
    PANDIAGONAL,
    /** Each two cells that are opposite through the centre have the same sum. */
    ASSOCIATIVE
}
