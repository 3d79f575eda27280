/**
 * Finds and counts knight's tours, for {@code Tours}. Start at {@code TourBuilder}, which cuts the board into small
 * blocks, finds a path through each with a {@code Patch}, and splices the paths together. {@code TourCounter} counts
 * tours by backtracking.
 *
 * <p>A square here is one number: its row times the columns, plus its column. Its <em>exits</em> are the unvisited
 * squares one jump away.
 */
package gridwalk.knight.internal.tour;
