package gridwalk.bench;

import java.util.Locale;

/**
 * A row of the closing table.
 *
 * @param work what was measured
 * @param ours Gridwalk's figure
 * @param baseline the figure that it is compared with
 * @param ratio how they compare
 * @param target how they should compare
 * @param isMet whether they do
 */
record Result(String work, String ours, String baseline, String ratio, String target, boolean isMet) {
    /** Compares two times in seconds, where ours should be at least {@code target} times faster. */
    static Result faster(String work, double ours, double baseline, double target) {
        double ratio = baseline / ours;
        return new Result(
                work, time(ours), time(baseline), times(ratio) + " faster", ">= " + times(target), ratio >= target);
    }

    /** Compares two times in seconds, where ours should be at most {@code target} times as long. */
    static Result noSlower(String work, double ours, double baseline, double target) {
        return atMost(work, time(ours), time(baseline), ours / baseline, target);
    }

    /** Compares two heaps in megabytes, where ours should be at most {@code target} times as large. */
    static Result noLarger(String work, int ours, int baseline, double target) {
        return atMost(work, ours + " MB", baseline + " MB", (double) ours / baseline, target);
    }

    /** Compares two sizes, where ours should be no larger. */
    static Result noLargerInKilobytes(String work, long ours, long baseline) {
        return atMost(work, ours + " KB", baseline + " KB", (double) ours / baseline, 1);
    }

    /** Records that work ran to its end in a heap of this size. Had it not, its run would have thrown. */
    static Result ranWithin(String work, int megabytes) {
        return new Result(work, "-Xmx" + megabytes + "m", "", "", "finishes", true);
    }

    private static Result atMost(String work, String ours, String baseline, double ratio, double target) {
        return new Result(work, ours, baseline, times(ratio), "<= " + times(target), ratio <= target);
    }

    private static String times(double ratio) {
        return String.format(Locale.ROOT, ratio < 10 ? "%.2fx" : "%.1fx", ratio);
    }

    private static String time(double seconds) {
        if (seconds < 1e-6) {
            return String.format(Locale.ROOT, "%.1f ns", seconds * 1e9);
        }
        return seconds < 1
                ? String.format(Locale.ROOT, "%.2f ms", seconds * 1e3)
                : String.format(Locale.ROOT, "%.2f s", seconds);
    }
}
