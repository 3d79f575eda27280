package gridwalk.classroom.mutation;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes inputs that a check did not try out of those that it did: neighbours, values in between, mixtures, swaps. */
final class NearbyInputs {
    private static final int MAX_CHANGES = 4;

    private final Random random = new Random(1);
    private final List<List<Object>> tried;

    private NearbyInputs(List<List<Object>> tried) {
        this.tried = tried;
    }

    /** Generates {@code tries} inputs, and returns the distinct new ones that keep the {@link Habits} of the old. */
    static Stream<List<Object>> of(List<List<Object>> tried, int tries) {
        Set<String> seen = new HashSet<>();
        Predicate<List<Object>> isNew = input -> seen.add(Arrays.deepToString(input.toArray()));
        NearbyInputs nearby = new NearbyInputs(tried.stream().filter(isNew).toList());
        return Stream.generate(nearby::next)
                .limit(tried.get(0).isEmpty() ? 0 : tries)
                .filter(Habits.of(nearby.tried))
                .filter(isNew);
    }

    private List<Object> next() {
        Object[] input = Invocation.copyOf(anyTried().toArray());
        for (int changes = random.nextInt(MAX_CHANGES); changes >= 0; changes--) {
            int index = random.nextInt(input.length);
            Object other = anyTried().get(index);
            input[index] =
                    random.nextInt(5) == 0 ? Invocation.copyOf(new Object[] {other})[0] : near(input[index], other);
        }
        return Arrays.asList(input);
    }

    /** Favours the early inputs, which are the small ones: they cost less to try, and are easier to read. */
    private List<Object> anyTried() {
        return tried.get(random.nextInt(1 + random.nextInt(tried.size())));
    }

    /** Returns a value of the same type, or the value itself if its type is unknown here. It may change an array. */
    private Object near(Object value, Object other) {
        if (value instanceof Integer number && other instanceof Integer second) {
            return (int) nearNumber(number, second);
        } else if (value instanceof Long number && other instanceof Long second) {
            return nearNumber(number, second);
        } else if (value instanceof Double number && other instanceof Double second) {
            return random.nextBoolean() ? (number + second) / 2 : number + random.nextInt(-2, 3) / 2.0;
        } else if (value instanceof Boolean truth) {
            return !truth;
        } else if (value instanceof String text) {
            return new String((char[]) nearArray(text.toCharArray()));
        } else if (value instanceof ArrayList<?> list) {
            return new ArrayList<>(Arrays.asList((Object[]) nearArray(list.toArray())));
        } else if (value instanceof Object[] rows
                && rows.getClass().getComponentType().isArray()) {
            changeCells(rows);
            return rows;
        }
        return value != null && value.getClass().isArray() ? nearArray(value) : value;
    }

    private long nearNumber(long number, long other) {
        return switch (random.nextInt(5)) {
            case 0 -> number - 1;
            case 1 -> number + 1;
            case 2 -> number + Math.round(random.nextDouble() * (other - number));
            case 3 -> number / 2;
            default -> number * 2;
        };
    }

    private Object nearArray(Object array) {
        List<Object> items = new ArrayList<>();
        for (int index = 0; index < Array.getLength(array); index++) {
            items.add(Array.get(array, index));
        }
        if (items.isEmpty()) {
            return array;
        }
        int one = random.nextInt(items.size());
        int another = random.nextInt(items.size());
        switch (random.nextInt(4)) {
            case 0 -> Collections.swap(items, one, another);
            case 1 -> items.remove(one);
            case 2 -> items.add(one, items.get(another));
            default -> items.set(one, near(items.get(one), items.get(another)));
        }
        Object changed = Array.newInstance(array.getClass().getComponentType(), items.size());
        for (int index = 0; index < items.size(); index++) {
            Array.set(changed, index, items.get(index));
        }
        return changed;
    }

    /** Swaps two cells of a table, or changes one. The table keeps its shape. */
    private void changeCells(Object[] rows) {
        if (rows.length == 0 || Arrays.stream(rows).anyMatch(row -> row == null || Array.getLength(row) == 0)) {
            return;
        }
        Object row = rows[random.nextInt(rows.length)];
        Object otherRow = rows[random.nextInt(rows.length)];
        int column = random.nextInt(Array.getLength(row));
        int otherColumn = random.nextInt(Array.getLength(otherRow));
        Object cell = Array.get(row, column);
        Object otherCell = Array.get(otherRow, otherColumn);
        if (random.nextBoolean()) {
            Array.set(row, column, otherCell);
            Array.set(otherRow, otherColumn, cell);
        } else {
            Array.set(row, column, near(cell, otherCell));
        }
    }
}
