package gridwalk.classroom.grading;

import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.Needs;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs the cells of one submission. Everything else in grading works on what this returns. */
public interface CellRunner {
    /**
     * What came of some cells.
     *
     * @param outcomes one for each cell, in their order
     * @param engineCalls the calls of an engine, such as "Magic.square", that the code of each asked name reaches
     */
    record Result(List<Outcome> outcomes, Map<String, Set<String>> engineCalls) {}

    /**
     * Compiles the cells and runs them: the given ones, the student's, and then the checks.
     *
     * @throws Refusal if the cells could not be run, through no fault of the student's */
    Result run(List<CodeCell> cells, Asked asked, Needs needs) throws IOException, Refusal;

    /** Compiles all but the checks, and runs nothing. The only faults in its outcomes are compile errors. */
    Result compile(List<CodeCell> cells, Asked asked, Needs needs) throws IOException;

    /** Returns a sentence that says what keeps a submission from doing harm. */
    String walls();
}
