/**
 * Places the pieces for {@code Armies}. Start at {@code Army}, which scans the spiral for the next square that one army
 * may take. All armies share a {@code Field}, which records who holds or attacks each square. A <em>place</em> is a
 * square's index in the field's array.
 */
package gridwalk.knight.internal.army;
