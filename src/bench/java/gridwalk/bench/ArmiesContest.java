package gridwalk.bench;

import gridwalk.knight.Armies;
import gridwalk.knight.Leaper;
import gridwalk.knight.Numbering;
import gridwalk.knight.Point;
import gridwalk.view.Show;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;

/** Two armies of knights on a million squares, against hash sets of points; and 64 million in a small heap. */
public class ArmiesContest implements Contest {
    private static final Leaper KNIGHT = new Leaper(1, 2);
    private static final int SQUARES = 1_000_000;
    private static final int HEAP = 256;

    @Override
    public String name() {
        return "armies";
    }

    @Override
    public List<Result> run() throws Exception {
        List<List<Long>> baseline = hashSets();
        for (int army = 0; army < 2; army++) {
            Contest.requireSame(
                    "army " + army,
                    LongStream.of(gridwalk().squares(army)).boxed().toList(),
                    baseline.get(army));
        }
        WholeRun.of(Picture.class).withHeap(HEAP).withRuns(1).time();
        return List.of(
                Jmh.race("armies on a million squares", ArmiesContest.class, "gridwalk", "hashSets", 100),
                Result.ranWithin("armies on 64 million, with the picture", HEAP));
    }

    /** Places them with Gridwalk. */
    @Benchmark
    public Armies gridwalk() {
        return Armies.of(KNIGHT, KNIGHT).upTo(SQUARES);
    }

    /** Each army carries on from its last square here too, or it would take days. */
    @Benchmark
    public List<List<Long>> hashSets() {
        List<Point> moves = KNIGHT.moves();
        Set<Point> taken = new HashSet<>();
        List<Set<Point>> attackedBy = List.of(new HashSet<>(), new HashSet<>());
        List<List<Long>> squares = List.of(new ArrayList<>(), new ArrayList<>());
        long[] numbers = {0, 0};
        for (int army = 0; Math.min(numbers[0], numbers[1]) <= SQUARES; army = 1 - army) {
            Point square;
            do {
                square = Numbering.SPIRAL.locate(++numbers[army]);
            } while (taken.contains(square) || attackedBy.get(1 - army).contains(square));
            taken.add(square);
            for (Point move : moves) {
                attackedBy.get(army).add(new Point(square.x() + move.x(), square.y() + move.y()));
            }
            if (numbers[army] <= SQUARES) {
                squares.get(army).add(numbers[army]);
            }
        }
        return squares;
    }

    static final class Picture implements Supplier<Object> {
        @Override
        public Object get() {
            return Show.picture(Armies.of(KNIGHT, KNIGHT).upTo(64_000_000))
                    .html()
                    .length();
        }
    }
}
