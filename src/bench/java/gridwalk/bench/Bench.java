package gridwalk.bench;

import java.util.ArrayList;
import java.util.List;

/** Runs the contests that are named on the command line, or all of them, and prints a table. */
public final class Bench {
    private static final List<Contest> CONTESTS = List.of(
            new PermutationsContest(),
            new OrderFourContest(),
            new OrderFiveContest(),
            new LeapersContest(),
            new StartsContest(),
            new VisitsContest(),
            new CompoundContest(),
            new ToursContest(),
            new CompletionContest(),
            new ArmiesContest(),
            new ScalingContest(),
            new GrowthContest(),
            new CellsContest(),
            new TraceContest(),
            new FirstBoardContest(),
            new GradingContest(),
            new ClassMemoryContest(),
            new RoomContest(),
            new RecordsContest());

    private static final String ROW = "%-44s %11s %11s %15s %10s  %s%n";

    private Bench() {}

    /** Exits with 2 for an unknown name, and with 1 if answers differ. A missed target is only reported. */
    public static void main(String[] args) throws Exception {
        List<String> chosen = List.of(args);
        List<String> names = CONTESTS.stream().map(Contest::name).toList();
        for (String name : chosen) {
            if (!names.contains(name)) {
                System.err.println("\"" + name + "\" is not a benchmark; they are: " + String.join(" ", names));
                System.exit(2);
            }
        }
        List<Result> results = new ArrayList<>();
        for (Contest contest : CONTESTS) {
            if (chosen.isEmpty() || chosen.contains(contest.name())) {
                System.out.println("Measuring " + contest.name());
                results.addAll(contest.run());
            }
        }
        print(results);
    }

    private static void print(List<Result> results) {
        System.out.printf(
                "%nJava %s, %s on %s, %d cores%n",
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        System.out.printf(ROW, "Work", "Gridwalk", "Baseline", "Ratio", "Target", "");
        for (Result row : results) {
            System.out.printf(
                    ROW,
                    row.work(),
                    row.ours(),
                    row.baseline(),
                    row.ratio(),
                    row.target(),
                    row.isMet() ? "met" : "MISSED");
        }
    }
}
