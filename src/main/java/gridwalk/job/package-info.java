/** Progress and cancellation of long work. */
package gridwalk.job;
