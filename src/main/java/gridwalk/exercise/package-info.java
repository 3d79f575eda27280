/**
 * Checks of a student's own methods. {@link gridwalk.exercise.Check} has those of the lessons; {@link
 * gridwalk.exercise.Exercise} builds new ones.
 */
package gridwalk.exercise;
