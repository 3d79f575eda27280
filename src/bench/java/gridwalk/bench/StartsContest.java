package gridwalk.bench;

import gridwalk.bench.WholeRun.Timing;
import gridwalk.knight.Leaper;
import gridwalk.knight.Numbering;
import gridwalk.knight.Survey;
import gridwalk.knight.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The knight from each of 100,000 starts, on every core. The baseline, on one thread, would take a minute or more, so
 * it walks from every eleventh start, and its time is scaled by the number of squares walked.
 */
final class StartsContest implements Contest {
    private static final int STARTS = 100_000;

    /** Odd, so that the sample has squares of both colours. */
    private static final int STRIDE = 11;

    @Override
    public String name() {
        return "starts";
    }

    @Override
    public List<Result> run() throws Exception {
        Timing ours = WholeRun.of(Gridwalk.class).time();
        Timing sample = WholeRun.of(HashSetSample.class).time();
        Contest.requireSame("the length and the last square of each sampled walk", ours.answer(), sample.answer());
        List<Survey.Row> rows = Survey.ofStarts(Walker.knight(), 1, STARTS);
        double scale = (double) squares(rows) / squares(sampleOf(rows));
        return List.of(Result.faster("knight from 100,000 starts", ours.seconds(), scale * sample.seconds(), 20));
    }

    private static List<Survey.Row> sampleOf(List<Survey.Row> rows) {
        return rows.stream().filter(row -> row.start() % STRIDE == 0).toList();
    }

    private static long squares(List<Survey.Row> rows) {
        return rows.stream().mapToLong(Survey.Row::length).sum();
    }

    private record End(int length, long last) {}

    static final class Gridwalk implements Supplier<Object> {
        @Override
        public Object get() {
            return sampleOf(Survey.ofStarts(Walker.knight(), 1, STARTS)).stream()
                    .map(row -> new End(row.length(), row.last()))
                    .toList();
        }
    }

    static final class HashSetSample implements Supplier<Object> {
        private int length;
        private long last;

        @Override
        public Object get() {
            HashSetWalker knight = new HashSetWalker(new Leaper(1, 2));
            List<End> ends = new ArrayList<>();
            for (int start = STRIDE; start <= STARTS; start += STRIDE) {
                length = 0;
                knight.walk(Numbering.SPIRAL.locate(start), Integer.MAX_VALUE, this::note);
                ends.add(new End(length, last));
            }
            return ends;
        }

        private void note(long number) {
            length++;
            last = number;
        }
    }
}
