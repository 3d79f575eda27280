/**
 * Magic squares: testing them ({@link gridwalk.magic.Magic}) and finding them by trying every permutation ({@link
 * gridwalk.magic.MagicSearch}).
 */
package gridwalk.magic;
