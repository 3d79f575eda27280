package gridwalk.magic;

import static gridwalk.magic.NumberSets.ORDER;
import static gridwalk.magic.NumberSets.withoutLowest;

import java.util.Arrays;

/**
 * The ways to finish the rows of a square of order 5, given one row and one column; or, likewise, its columns.
 *
 * <p>A way is a <em>partition</em> of the other twenty numbers into four {@linkplain NumberSets lines}, one through each
 * remaining number of the column. Only three are chosen, since the five numbers left over must add up to 65 as well.
 *
 * <p>Any five numbers that have one in the given row, and an odd count in each chosen line, have exactly one in all five
 * rows: a count of three anywhere would need six numbers. So "crosses every row once" is three tests of parity, which a
 * {@link LineIndex} makes for 64 lines at a time.
 */
final class Partitions {
    /** The lines of a partition that are chosen. */
    static final int CHOSEN = 3;

    /** No anchor has this many partitions. */
    static final int MAX_COUNT = 1 << 13;

    /** Nor this many candidates. */
    static final int MAX_CANDIDATES = 1 << 9;

    private final int[] allLines;

    /** The lines that can be chosen, in three groups by the number of the column that they hold. */
    private final int[] candidates = new int[MAX_CANDIDATES];

    /** For each candidate, its share of a {@link Layout}. */
    private final long[] candidateLayouts = new long[MAX_CANDIDATES];

    private final int[] groupStart = new int[CHOSEN + 1];

    /** For each group, the candidate that each partition takes from it. */
    private final int[][] choices = new int[CHOSEN][MAX_COUNT];

    private final int[] lines = new int[MAX_COUNT * ORDER];
    private final long[] layouts = new long[MAX_COUNT];

    // The candidates of the second and the third group that can go with the current first line.
    private final int[] seconds = new int[MAX_CANDIDATES];
    private final int[] thirds = new int[MAX_CANDIDATES];

    private int count;

    Partitions(int[] allLines) {
        this.allLines = allLines;
    }

    /** Lists the partitions that go with the line {@code given}, each of whose lines meets {@code across} once. */
    void list(int given, int across) {
        findCandidates(given, across);
        count = 0;
        for (int first = 0; first < groupStart[1]; first++) {
            listBeginningWith(first);
        }
        describePartitions(given);
    }

    private void findCandidates(int given, int across) {
        int inner = NumberSets.ALL & ~(given | across);
        int end = 0;
        int ungrouped = across & ~given;
        for (int group = 0; group < CHOSEN; group++) {
            int number = Integer.lowestOneBit(ungrouped);
            for (int line : allLines) {
                if ((line & ~inner) == number) {
                    candidateLayouts[end] = (group + 1) * Layout.ones(line, inner);
                    candidates[end++] = line;
                }
            }
            groupStart[group + 1] = end;
            ungrouped = withoutLowest(ungrouped);
        }
    }

    private void listBeginningWith(int first) {
        int secondCount = keepDisjoint(1, candidates[first], seconds);
        int thirdCount = keepDisjoint(2, candidates[first], thirds);
        int[] chosenThirds = choices[2];
        int end = count;
        for (int s = 0; s < secondCount; s++) {
            int start = end;
            int secondLine = candidates[seconds[s]];
            for (int t = 0; t < thirdCount; t++) {
                chosenThirds[end] = thirds[t];
                end += oneIfDisjoint(secondLine, candidates[thirds[t]]);
            }
            Arrays.fill(choices[1], start, end, seconds[s]);
        }
        Arrays.fill(choices[0], count, end, first);
        count = end;
    }

    /** Writes to {@code kept} the candidates of a group that have nothing in common with a line, and counts them. */
    private int keepDisjoint(int group, int line, int[] kept) {
        int end = 0;
        for (int candidate = groupStart[group]; candidate < groupStart[group + 1]; candidate++) {
            kept[end] = candidate;
            end += oneIfDisjoint(line, candidates[candidate]);
        }
        return end;
    }

    /** Lets a loop always write, and keep what it wrote or not, without a branch that is hard to predict. */
    private static int oneIfDisjoint(int a, int b) {
        return ((a & b) - 1) >>> 31;
    }

    private void describePartitions(int given) {
        for (int partition = 0; partition < count; partition++) {
            int leftOver = NumberSets.ALL ^ given;
            long layout = 0;
            for (int group = 0; group < CHOSEN; group++) {
                int candidate = choices[group][partition];
                lines[partition * ORDER + group + 1] = candidates[candidate];
                leftOver ^= candidates[candidate];
                layout |= candidateLayouts[candidate];
            }
            lines[partition * ORDER] = leftOver;
            lines[partition * ORDER + CHOSEN + 1] = given;
            layouts[partition] = layout;
        }
    }

    /** Returns a partition's half of a {@link Layout}. */
    long layout(int partition) {
        return layouts[partition];
    }

    int count() {
        return count;
    }

    /** Returns one of a partition's five lines: 0 is the one left over, 1 to 3 the chosen ones, 4 the given one. */
    int line(int partition, int index) {
        return lines[partition * ORDER + index];
    }

    int candidateCount() {
        return groupStart[CHOSEN];
    }

    int candidate(int index) {
        return candidates[index];
    }

    /** Given a word for each candidate, returns the bits that all of a partition's chosen lines have. */
    long common(long[] byCandidate, int partition) {
        return byCandidate[choices[0][partition]]
                & byCandidate[choices[1][partition]]
                & byCandidate[choices[2][partition]];
    }
}
