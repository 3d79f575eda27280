/**
 * Magic squares: testing and building them ({@link gridwalk.magic.Magic}), finding them by trying every permutation
 * ({@link gridwalk.magic.MagicSearch}), and counting them ({@link gridwalk.magic.Census}).
 */
package gridwalk.magic;
