package gridwalk.numbers;

/**
 * One step of Euclid's algorithm: dividend = quotient × divisor + remainder.
 *
 * @param dividend the number that is divided
 * @param quotient how many whole times the divisor goes into it
 * @param divisor the number that it is divided by
 * @param remainder what is left over
 */
public record Division(long dividend, long quotient, long divisor, long remainder) {}
