/**
 * Reads a recording back, and finds the step that explains a failure. Start at {@code Replay}.
 *
 * <p>A replay is a cursor that moves forward through the tapes. It rebuilds the stack as {@code CallFrame}s and the
 * heap as {@code Thing}s, which {@code Copier} turns into ordinary Java values. A {@code Finding} is the step that a
 * player should open on, with a sentence that says why: the line that threw, the {@code EndlessLoop}, the line that
 * wrote a {@code WrongValue} or a {@code ChangedInput}, or the {@code EarlyEnd} of a loop. A {@code CallLog} lists the calls.
 */
package gridwalk.trace.internal.replay;
