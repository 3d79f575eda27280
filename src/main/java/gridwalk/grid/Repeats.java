package gridwalk.grid;

import gridwalk.internal.Require;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Finds a repeated number: with a bit set if the numbers' range is small, and otherwise by sorting. */
final class Repeats {
    private static final String PURPOSE = "looking for a repeated number";

    private Repeats() {}

    /** Returns the lowest number that comes more than once. */
    static OptionalInt lowest(Supplier<IntStream> numbers) {
        IntSummaryStatistics range = numbers.get().summaryStatistics();
        long span = (long) range.getMax() - range.getMin() + 1;
        if (range.getCount() < 2) {
            return OptionalInt.empty();
        }
        return span <= Integer.SIZE * range.getCount()
                ? byTickingOff(numbers.get(), range.getMin(), (int) span)
                : bySorting(numbers.get(), (int) range.getCount());
    }

    private static OptionalInt byTickingOff(IntStream numbers, int min, int span) {
        Require.room(PURPOSE, span / Byte.SIZE);
        BitSet seen = new BitSet(span);
        IntSummaryStatistics repeats = new IntSummaryStatistics();
        numbers.forEach(number -> {
            if (seen.get(number - min)) {
                repeats.accept(number);
            }
            seen.set(number - min);
        });
        return repeats.getCount() == 0 ? OptionalInt.empty() : OptionalInt.of(repeats.getMin());
    }

    private static OptionalInt bySorting(IntStream numbers, int count) {
        Require.room(PURPOSE, 2L * Integer.BYTES * count); // The sort may make a copy of its own.
        int[] sorted = new int[count];
        PrimitiveIterator.OfInt source = numbers.iterator();
        Arrays.setAll(sorted, index -> source.nextInt());
        Arrays.sort(sorted);
        return IntStream.range(1, count)
                .filter(i -> sorted[i] == sorted[i - 1])
                .map(i -> sorted[i])
                .findFirst();
    }
}
