package gridwalk.classroom.runner;

import gridwalk.classroom.grading.CellRunner;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.Needs;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs cells as ./run grade does, with the project's built jars. */
final class Submissions {
    private Submissions() {}

    static CodeCell cell(String role, String source) {
        return new CodeCell(CodeCell.Role.valueOf(role), "part", 1, source, "");
    }

    static CellRunner.Result run(List<String> asked, CodeCell... cells) throws IOException, Refusal {
        return run(asked, Needs.NONE, List.of(cells));
    }

    static CellRunner.Result run(List<String> asked, Needs needs, List<CodeCell> cells) throws IOException, Refusal {
        try (WalledRunner runner = new WalledRunner(Path.of(""), "128m", 60)) {
            return runner.run(cells, new Asked(asked, List.of()), needs);
        }
    }
}
