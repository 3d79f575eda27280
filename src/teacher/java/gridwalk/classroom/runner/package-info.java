/**
 * Runs a submission. {@code WalledRunner} has a {@code PlanWriter} compile all of its cells in the teacher's JVM, and
 * gives the {@code RunPlan} to a {@code Child}: another JVM, behind the wall, whose {@code ChildMain} runs it step by step.
 * Code that ruins the child costs only itself, since a new one goes on without that step.
 */
package gridwalk.classroom.runner;
