package gridwalk.trace.internal.record;

/**
 * What a {@link Tape} holds. An event is written as its ordinal and then the operands that its comment lists, each as a
 * varint (seven bits a byte). A <em>site</em>, a method and a variable are ids in the {@link CodeIndex}. {@code Replay}
 * and {@code tape.js} read them.
 *
 * <p>A <em>value</em> has its kind in its lowest bits: an int, a constant's id, an object's id, a long, or a double
 * whose two halves follow. An <em>access</em> is an object's id and an index. Accesses, whole numbers and references
 * are stored as the difference from the last in a {@link Context}. A loop thus writes the same few bytes in every
 * round, which gzip compresses well.
 */
public enum Event {
    /** A site: its line is about to run. What follows in the same call is that line's doing. */
    STEP,
    /** A site: where a call stood when this tape began. */
    RESUME,
    /** A method, and a value for each of its parameters: it has been called. */
    ENTER,
    /** A value: the innermost call has returned it. */
    EXIT,
    /** A constant: the innermost call has ended with this exception, or with NOTHING if a deeper call threw it. */
    FAIL,
    /** A variable and its new value. */
    VARIABLE,
    /** A shape, and constants for its type and its fields' names: a new object with the next id and no items yet. */
    OBJECT,
    /** An access, the new size, how many items are removed there, how many are inserted, and their values. */
    SPLICE,
    /** An access: the item is read, or else the index is outside the array. */
    READ,
    /** An access, and the value that is written there. */
    WRITE,
    /** A constant: the text that was printed. */
    PRINT
}
