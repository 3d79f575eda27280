package gridwalk.knight;

/** Why a walk ended. */
public enum Ending {
    /** Every square within reach was used up. A larger board would not help. */
    TRAPPED,
    /** No move was left, and at least one was refused only for leaving a finite board. */
    EDGE,
    /** The walk reached its limit with a move still open. */
    LIMIT
}
