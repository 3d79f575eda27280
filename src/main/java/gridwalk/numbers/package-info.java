/**
 * The number theory behind the lessons: common divisors, inverses and primes. Start at
 * {@link gridwalk.numbers.Numbers}.
 *
 * <pre>{@code
 * Numbers.gcd(12, 18)     // 6
 * Numbers.primesUpTo(10)  // 2 3 5 7
 * }</pre>
 *
 * <p>A {@link gridwalk.numbers.Division} only reports, and checks nothing. The work on primes throws
 * {@link java.util.concurrent.CancellationException} soon after its thread is interrupted.
 */
package gridwalk.numbers;
