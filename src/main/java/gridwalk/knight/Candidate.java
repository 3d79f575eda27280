package gridwalk.knight;

/**
 * A square that the piece could jump to next, as a rule of your own sees it.
 *
 * @param x how far right of the origin it is
 * @param y how far below the origin it is
 * @param number its number
 * @param exits how many free squares the piece could jump on to from there
 */
public record Candidate(int x, int y, long number, int exits) {}
