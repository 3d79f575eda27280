/**
 * Progress and cancellation of long work. A loop reports through a {@link gridwalk.job.Job}, and a listener, such as
 * the notebook's progress bar, receives each {@link gridwalk.job.Progress}.
 *
 * <pre>{@code
 * try (Job job = Job.start("Counting", 1000)) {
 *     job.reach(500);  // half is done; throws if the thread has been interrupted
 * }
 * }</pre>
 *
 * <p>Every method but {@code equals} refuses a null argument with an {@link IllegalArgumentException} that names it. A
 * {@code Progress} only reports, and checks nothing.
 */
package gridwalk.job;
