/** Helpers that every package shares. Not offered to users: anything here may change. */
package gridwalk.internal;
