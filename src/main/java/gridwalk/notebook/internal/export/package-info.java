/** Gathers what a notebook has declared into one class. */
package gridwalk.notebook.internal.export;
