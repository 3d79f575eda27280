package gridwalk.classroom.grading;

import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.util.List;

/** Runs the cells of one submission. Everything else in grading works on what this returns. */
@FunctionalInterface
public interface CellRunner {
    /**
     * Returns an outcome for each cell, in their order.
     *
     * @throws Refusal if the cells could not be run, through no fault of the student's
     */
    List<Outcome> run(List<CodeCell> cells, Asked asked) throws IOException, Refusal;
}
