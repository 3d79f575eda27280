/**
 * Reads what a learning platform hands out. {@code Download} unpacks a zip or a folder into {@code Item}s. {@code
 * DownloadName} reads the student and the time from a file's name, which each {@code Platform} writes in its own way,
 * and {@code Senders} groups the items by student.
 */
package gridwalk.classroom.platform;
