/**
 * Builds tables with the tablesaw library, and draws or saves them. Start at {@code Tables}, which converts the
 * engines' results for {@code Show.table}; {@code RecordTable} converts any list of records. {@code TablePicture} draws
 * a table, and {@code CsvFile} saves one. Not offered to users: anything here may change.
 */
package gridwalk.view.internal.table;
