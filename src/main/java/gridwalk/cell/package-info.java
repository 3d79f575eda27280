/**
 * What the text of a cell means, on JShell's public API. It knows no kernel, and is not offered to users.
 *
 * <p>A {@code Script} is a cell or a loaded file that is about to run, once {@code LineMagics} has turned its magics
 * into Java. JShell cuts it into snippets. {@code Origins} remembers the {@code Place} of each, so a compiled line can
 * be traced to its cell. When a cell is run again, {@code StaleDeclarations} drops what it no longer declares, and
 * {@code Variables} restores the values that JShell resets.
 *
 * <p>For code that is read and not run, {@code Fragment} says what a cell declares, and {@code Token} reads text that
 * need not compile.
 */
package gridwalk.cell;
