package gridwalk.classroom.runner;

import gridwalk.cell.ClassLines;
import gridwalk.cell.text.Script;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.exercise.internal.program.ProgramFiles;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * All that a child needs to run a submission.
 *
 * @param classes of the given cells, the student's and the checks, by binary name
 * @param programs what {@code Program.read} is to find, by the name of the file
 * @param data the files to put in the working folder
 */
@SuppressWarnings("serial") // Its collections are serializable.
record RunPlan(
        Map<String, byte[]> classes,
        ClassLines lines,
        Map<String, ProgramFiles> programs,
        Map<String, byte[]> data,
        List<Step> steps)
        implements Serializable {

    /**
     * A statement, an expression or a variable's initializer.
     *
     * @param cell the index of its cell
     * @param isLastValue whether it is an expression that ends its cell
     */
    record Step(int cell, Role role, Script script, String wrapper, boolean isVariable, boolean isLastValue)
            implements Serializable {}

    RunPlan with(List<Step> others) {
        return new RunPlan(classes, lines, programs, data, List.copyOf(others));
    }
}
