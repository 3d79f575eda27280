package gridwalk.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** From starting a kernel to its first board, against the first release. Each is set up by its own launcher. */
final class FirstBoardContest implements Contest {
    private static final String RELEASE = "02721c2";
    private static final int TURNS = 7;

    private record Timing(double seconds, String board) {}

    @Override
    public String name() {
        return "first-board";
    }

    @Override
    public List<Result> run() throws Exception {
        Path release = Files.createDirectories(ROOT.resolve("target/bench/release"));
        Contest.output(ROOT, "git", "archive", "--output=" + release.resolve("release.tar"), RELEASE);
        Contest.output(release, "tar", "-xf", "release.tar");
        Contest.output(release, "./run", "build");
        double ours = Double.MAX_VALUE;
        double baseline = Double.MAX_VALUE;
        for (int turn = 0; turn < TURNS; turn++) {
            Timing now = time(ROOT);
            Timing then = time(release);
            Contest.requireSame("the first board", now.board(), then.board());
            ours = Math.min(ours, now.seconds());
            baseline = Math.min(baseline, then.seconds());
        }
        return List.of(Result.noSlower("a kernel's start to its first board", ours, baseline, 0.5));
    }

    private static Timing time(Path project) throws IOException, InterruptedException {
        String spec = project.resolve(".gridwalk/jupyter/data/kernels/java/kernel.json")
                .toString();
        String[] lines = Contest.output(
                        ROOT,
                        "python",
                        "src/bench/python/first_board.py",
                        project.resolve("notebooks").toString(),
                        spec)
                .split("\n", 2);
        if (lines[1].isBlank()) {
            throw new IllegalStateException(project + " drew no board");
        }
        return new Timing(Double.parseDouble(lines[0]), lines[1]);
    }
}
