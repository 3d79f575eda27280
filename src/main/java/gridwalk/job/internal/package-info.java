/**
 * How the engines share work among cores. {@code Parallel.map} runs numbered tasks on one thread for each core, and
 * reports them as one {@code Job} that an interrupt cancels. Not offered to users: anything here may change.
 */
package gridwalk.job.internal;
