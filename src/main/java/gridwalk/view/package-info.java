/** Turns values into pictures, players, charts and tables. Everything starts at {@link gridwalk.view.Show}. */
package gridwalk.view;
