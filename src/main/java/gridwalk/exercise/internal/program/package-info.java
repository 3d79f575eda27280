/**
 * Compiles a student's source file as {@code javac} would, and runs it as {@code java} would, inside this JVM. Start at
 * {@code CompiledProgram}, which the public {@code Program} calls.
 *
 * <p>A {@code Compilation} holds the bytecode. {@code TerminalWeaver} rewrites it to use {@code Terminal} in place of
 * the standard streams and {@code System.exit}. Each run of {@code main} gets a new {@code ProgramLoader}, and so fresh
 * static fields. A {@code ProgramCell} is a file written in a {@code %%program} cell, whose compiled form is kept in
 * {@code StandIns}.
 */
package gridwalk.exercise.internal.program;
