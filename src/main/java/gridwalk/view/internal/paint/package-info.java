/**
 * Draws boards and text as HTML, PNG and SVG. Start at {@code Boards.draw}. Not offered to users: anything here may
 * change.
 *
 * <p>A {@code Board} is a view of any array, list or grid. {@code Shading} gives each of its cells a {@code Face},
 * which is its text and colour, and a {@code Sheet} lays the faces out. The result is a {@code Drawing}: HTML for a
 * notebook, plain text, and a Java2D {@code Figure} for an image file.
 */
package gridwalk.view.internal.paint;
