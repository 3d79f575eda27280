/** Compiles a student's source file as {@code javac} would, and runs it as {@code java} would, inside this JVM. */
package gridwalk.exercise.internal.program;
