/** What {@code lib/setup.jsh} calls. Not offered to users: anything here may change. */
package gridwalk.notebook.internal;
