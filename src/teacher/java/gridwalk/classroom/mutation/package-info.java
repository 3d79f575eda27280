/**
 * Mutation testing of a master's checks: would a wrong answer earn full marks? Start at {@code MutationTrial}.
 *
 * <p>{@code Mutants} makes copies of the solution with one small change each, chosen by {@code Slips}. {@code
 * CellsAsClass} writes the master as one Java class, so a {@code Rehearsal} can run its checks on any mutant without a
 * kernel. A mutant that passes is compared with the solution on {@code NearbyInputs}. If they differ it is an
 * <em>escape</em>, and {@code MutationReport} tells the teacher.
 */
package gridwalk.classroom.mutation;
