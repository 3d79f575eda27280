/** A cell as text. {@code Splitter} cuts a {@code Script} into {@code Fragment}s. Nothing here resolves a name. */
package gridwalk.cell.text;
