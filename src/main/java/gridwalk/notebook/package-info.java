/** The only code that knows the Jupyter kernel. */
package gridwalk.notebook;
