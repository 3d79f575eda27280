package gridwalk.magic;

import static gridwalk.magic.NumberSets.NUMBERS;
import static gridwalk.magic.NumberSets.ORDER;
import static gridwalk.magic.NumberSets.lowestIndex;
import static gridwalk.magic.NumberSets.shared;
import static gridwalk.magic.NumberSets.withoutLowest;
import static gridwalk.magic.Partitions.CHOSEN;

import java.util.Arrays;

/**
 * Counts the pairs of lines that can be the diagonals of semi-magic squares of order 5.
 *
 * <p>A diagonal has to cross the anchor's row and column once each, which leaves a few hundred lines. Each partition
 * keeps the set of those that cross all its lines once, so a square's possible diagonals, about three, are the AND of
 * two sets. Each of them is looked up among the {@link Transversals}, and makes a find with every partner that the same
 * square has shown before it. So no two lines are ever compared, and each pair counts once.
 */
final class DiagonalCounter {
    /** No block of column partitions makes this many squares. */
    static final int MAX_SQUARES = 1 << 12;

    private static final int MAX_DIAGONALS = 8 * MAX_SQUARES;
    private static final int MAX_WORDS = 8;
    private static final int LEFT_OVER = ORDER - 1;

    private final int[] allLines;
    private final Partitions rows;
    private final Partitions columns;

    // The anchor's possible diagonals, and for each word of 64 of them, those that cross each partition.
    private final int[] diagonals = new int[MAX_WORDS * Long.SIZE];
    private final long[][] crossingRows = new long[MAX_WORDS][Partitions.MAX_COUNT];
    private final long[][] crossingColumns = new long[MAX_WORDS][Partitions.MAX_COUNT];
    private final LineIndex wordOfDiagonals = new LineIndex();
    private final long[] byCandidate = new long[Partitions.MAX_CANDIDATES];
    private int words;

    // The block in hand: for each of its column partitions, the column of each number; and its squares.
    private final byte[] columnOf = new byte[Long.SIZE * NUMBERS];
    private final int[] squareRows = new int[MAX_SQUARES];
    private final int[] squareSlot = new int[MAX_SQUARES];
    private final long[] seen = new long[2 * MAX_SQUARES];
    private final BitQueue found = new BitQueue(MAX_DIAGONALS);

    private final int[] pairedRows = new int[MAX_DIAGONALS];
    private final int[] pairedLine = new int[MAX_DIAGONALS];
    private final int[] pairedCode = new int[MAX_DIAGONALS];
    private final long[] pairedWith = new long[MAX_DIAGONALS];

    DiagonalCounter(int[] allLines, Partitions rows, Partitions columns) {
        this.allLines = allLines;
        this.rows = rows;
        this.columns = columns;
    }

    /** Gets ready for an anchor whose partitions have just been listed. */
    void prepare(Anchor anchor) {
        int count = 0;
        for (int line : allLines) {
            if (shared(line, anchor.row()) == 1 && shared(line, anchor.column()) == 1) {
                diagonals[count++] = line;
            }
        }
        words = (count + Long.SIZE - 1) / Long.SIZE;
        for (int word = 0; word < words; word++) {
            wordOfDiagonals.clear();
            for (int slot = 0; slot < Math.min(Long.SIZE, count - word * Long.SIZE); slot++) {
                wordOfDiagonals.put(slot, diagonals[word * Long.SIZE + slot]);
            }
            findCrossing(rows, crossingRows[word]);
            findCrossing(columns, crossingColumns[word]);
        }
    }

    private void findCrossing(Partitions partitions, long[] crossing) {
        for (int candidate = 0; candidate < partitions.candidateCount(); candidate++) {
            byCandidate[candidate] = wordOfDiagonals.sharingOddly(partitions.candidate(candidate));
        }
        for (int partition = 0; partition < partitions.count(); partition++) {
            crossing[partition] = partitions.common(partition, byCandidate);
        }
    }

    void count(BitQueue matches, int first, int size, long[] finds) {
        numberColumns(first, size);
        int squares = takeSquares(matches);
        findDiagonals(squares, first);
        tally(pairUp(), finds);
    }

    private void numberColumns(int first, int size) {
        Arrays.fill(columnOf, (byte) LEFT_OVER);
        for (int slot = 0; slot < size; slot++) {
            for (int group = 0; group < CHOSEN; group++) {
                number(slot, columns.line(first + slot, group), group);
            }
            number(slot, columns.given(), CHOSEN);
        }
    }

    private void number(int slot, int line, int column) {
        int rest = line;
        for (int i = 0; i < ORDER; i++) {
            columnOf[slot * NUMBERS + lowestIndex(rest)] = (byte) column;
            rest = withoutLowest(rest);
        }
    }

    private int takeSquares(BitQueue matches) {
        int squares = 0;
        while (!matches.isEmpty()) {
            squareRows[squares] = matches.nextTag();
            squareSlot[squares++] = matches.takeBit();
        }
        Arrays.fill(seen, 0, 2 * squares, 0);
        return squares;
    }

    private void findDiagonals(int squares, int first) {
        found.clear();
        for (int word = 0; word < words; word++) {
            long[] ofRows = crossingRows[word];
            long[] ofColumns = crossingColumns[word];
            for (int square = 0; square < squares; square++) {
                found.add(
                        square * MAX_WORDS + word, ofRows[squareRows[square]] & ofColumns[first + squareSlot[square]]);
            }
        }
    }

    private int pairUp() {
        int paired = 0;
        while (!found.isEmpty()) {
            int square = found.nextTag() >>> 3;
            int line = diagonals[(found.nextTag() & 7) * Long.SIZE + found.takeBit()];
            int partition = squareRows[square];
            int table = squareSlot[square] * NUMBERS;
            int code = Transversals.code(
                    columnOf[table + lowestIndex(line & rows.line(partition, 0))],
                    columnOf[table + lowestIndex(line & rows.line(partition, 1))],
                    columnOf[table + lowestIndex(line & rows.line(partition, 2))],
                    columnOf[table + lowestIndex(line & rows.given())]);
            int set = 2 * square + Transversals.parity(code);
            long partners = seen[set] & Transversals.partners(code);
            seen[set] |= Transversals.bit(code);
            pairedRows[paired] = partition;
            pairedLine[paired] = line;
            pairedCode[paired] = code;
            pairedWith[paired] = partners;
            paired += (int) (-partners >>> 63);
        }
        return paired;
    }

    private void tally(int paired, long[] finds) {
        for (int i = 0; i < paired; i++) {
            int line = pairedLine[i];
            int rest = line;
            for (int row = 0; row < ORDER; row++) {
                int centre = row < CHOSEN
                        ? line & rows.line(pairedRows[i], row)
                        : row == CHOSEN ? line & rows.given() : rest;
                rest ^= centre;
                finds[lowestIndex(centre)] +=
                        Long.bitCount(pairedWith[i] & Transversals.partnersMeetingIn(pairedCode[i], row));
            }
        }
    }
}
