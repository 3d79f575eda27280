/**
 * Reads a teacher's masters. {@code Masters} finds them, and {@code Markup} turns marks in plain words, such as "Hidden
 * check: 2 points", into nbgrader's metadata. The result is an {@code Assignment}: the master with its handout.
 *
 * <p>An assignment may ask for a source file ({@code ProgramTask}), and may have a {@code Question} that the teacher
 * marks by hand. {@code Asked} lists the names that its answers must declare.
 */
package gridwalk.classroom.master;
