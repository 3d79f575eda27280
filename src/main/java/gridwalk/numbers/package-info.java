/** The number theory behind the lessons: common divisors, inverses and primes. */
package gridwalk.numbers;
