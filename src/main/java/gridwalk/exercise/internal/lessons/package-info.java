/**
 * The lessons' exercises, made with the public {@code Exercise} as anyone's would be. Each method of {@code Check} uses
 * the one of the same name here. {@code SpiralExercises} is a short class to start with.
 *
 * <p>An exercise has inputs, a solution or a rule, and <em>faulty solutions</em>: known mistakes, each with the advice
 * for a method that behaves like it. {@code Inputs}, {@code KnightBoards} and {@code NearlyMagic} make the inputs.
 */
package gridwalk.exercise.internal.lessons;
