/** How the engines share work among cores. Not offered to users: anything here may change. */
package gridwalk.job.internal;
