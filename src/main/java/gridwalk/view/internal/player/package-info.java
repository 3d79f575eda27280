/**
 * Stores an animation's frames, and plays them as a page or a GIF. Start at {@code Footage}, to which {@code Animation}
 * adds each frame. Not offered to users: anything here may change.
 *
 * <p>A {@code Camera} copies the visible <em>window</em> of the board. The <em>reel</em> is the frames, delta-encoded
 * for the browser's scripts, which are this package's resources. The <em>still</em> is the picture shown where scripts
 * do not run. A <em>trail</em> is the paths drawn over a frame.
 */
package gridwalk.view.internal.player;
