/**
 * Gathers what a notebook has declared into one class, for {@code SourceFile.write}. {@code ClassDraft} compiles the
 * methods that were asked for, and adds each {@code Member} or {@code Import} that the compiler misses, until it
 * compiles.
 */
package gridwalk.cell.export;
