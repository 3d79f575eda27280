/** Places the armies' pieces. */
package gridwalk.knight.internal.army;
