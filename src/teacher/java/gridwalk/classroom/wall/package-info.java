/**
 * What keeps a submission to its own folder. On every system, {@code WallWeaver} lets its classes link only to what the
 * {@code AllowList} has. On Linux, {@code Confinement} also has the system hold the JVM that runs them.
 */
package gridwalk.classroom.wall;
