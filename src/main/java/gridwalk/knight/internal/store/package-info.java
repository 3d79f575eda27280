/**
 * Compact storage for a walk's path ({@code MoveList}) and its visited squares. Start at {@code VisitCounts}, which
 * works for any walk. {@code SpiralVisits} is the faster one for the tuned walker. Not offered to users: anything here
 * may change.
 *
 * <p>A square is <em>used up</em> once it has had all the visits that the rules allow. A <em>patch</em> is a bit set of
 * 8×8 squares in one long, and a <em>chunk</em> holds the visits to 1,024×1,024 squares.
 */
package gridwalk.knight.internal.store;
