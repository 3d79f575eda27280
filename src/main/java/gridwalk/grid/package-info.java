/** Rectangles of whole numbers, which all three problems share. Rows and columns count from 0, from the top left. */
package gridwalk.grid;
