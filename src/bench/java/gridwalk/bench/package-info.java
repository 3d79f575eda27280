/**
 * Measures the engines against baselines. {@code ./run bench} starts {@link gridwalk.bench.Bench}, and
 * docs/performance.md gives the method.
 */
package gridwalk.bench;
