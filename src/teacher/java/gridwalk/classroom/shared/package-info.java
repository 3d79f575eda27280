/**
 * What every command needs: the {@code Refusal} of bad input, an {@code OutputFolder} that loses no file, and one way
 * to write {@code Scores}.
 */
package gridwalk.classroom.shared;
