/**
 * Takes marks back to a learning platform, by filling in the sheet that it exported. Start at {@code Upload}.
 *
 * <p>A {@code SheetFile} is the CSV, in which only the cells for marks may change. A {@code SheetLayout} knows one
 * platform's columns. {@code ColumnChoice} picks the assignment's column, and {@code Matching} finds each student's row
 * in the {@code Roster}. A mark that would be a guess is listed and not entered.
 */
package gridwalk.classroom.gradebook;
