package gridwalk.classroom.runner;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gridwalk.Notebooks;
import gridwalk.classroom.grading.CellRunner;
import gridwalk.classroom.grading.Outcome;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.Needs;
import gridwalk.classroom.shared.Refusal;
import gridwalk.classroom.wall.Confinement;
import gridwalk.exercise.internal.Cause;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
