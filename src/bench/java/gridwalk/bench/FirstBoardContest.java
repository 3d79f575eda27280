package gridwalk.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The wait for a notebook's first board, against the last release. Each is set up by its own launcher. */
final class FirstBoardContest implements Contest {

    private static final int SECONDS_OF_READING = 6;
    private static final int TURNS = 7;

    private record Timing(double sinceStart, double sinceSetUp, int megabytes, String board) {}

    private record Pair(Timing now, Timing then) {}

    @Override
    public String name() {
        return "first-board";
    }

    @Override
    public List<Result> run() throws Exception {
        Path release = LastRelease.built();
        Pair cold = bestOfTurns(release, 0);
        Pair read = bestOfTurns(release, SECONDS_OF_READING);
        List<Result> results = new ArrayList<>(List.of(
                Result.noSlower(
                        "a kernel's start to its first board",
                        cold.now().sinceStart(),
                        cold.then().sinceStart(),
                        1),
                Result.noSlower(
                        "the set-up line and a board, 6 s after the start",
                        read.now().sinceSetUp(),
                        read.then().sinceSetUp(),
                        1.0 / 3)));
        if (read.then().megabytes() > 0) {
            results.add(Result.noLarger(
                    "that kernel's peak", read.now().megabytes(), read.then().megabytes(), 1));
        }
        return results;
    }

    private static Pair bestOfTurns(Path release, int secondsOfReading) throws IOException, InterruptedException {
        List<Timing> now = new ArrayList<>();
        List<Timing> then = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            now.add(time(ROOT, secondsOfReading));
            then.add(time(release, secondsOfReading));
            Contest.requireSame(
                    "the first board", now.get(turn).board(), then.get(turn).board());
        }
        Comparator<Timing> bySpeed = Comparator.comparingDouble(Timing::sinceStart);
        return new Pair(Collections.min(now, bySpeed), Collections.min(then, bySpeed));
    }

    private static Timing time(Path project, int secondsOfReading) throws IOException, InterruptedException {
        String spec = project.resolve(".gridwalk/jupyter/data/kernels/java/kernel.json")
                .toString();
        String[] fields = Contest.output(
                        ROOT,
                        "python",
                        "src/bench/python/first_board.py",
                        project.resolve("notebooks").toString(),
                        spec,
                        String.valueOf(secondsOfReading))
                .split(" ", 4);
        if (fields[3].isBlank()) {
            throw new IllegalStateException(project + " drew no board");
        }
        return new Timing(
                Double.parseDouble(fields[0]), Double.parseDouble(fields[1]), Integer.parseInt(fields[2]), fields[3]);
    }
}
