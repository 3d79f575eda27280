/** Finds and counts knight's tours. A square here is one number: its row times the columns, plus its column. */
package gridwalk.knight.internal.tour;
