/**
 * Draws a wrong answer beside the right one. {@code Comparison} finds the first difference, a {@code Divergence}, and
 * shows the same part of both answers round it. {@code ValuePicture} draws one value alone.
 */
package gridwalk.exercise.internal.comparison;
