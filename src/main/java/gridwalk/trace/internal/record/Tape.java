package gridwalk.trace.internal.record;

import com.google.common.base.CaseFormat;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A stretch of a run as {@link Event}s. It begins with the whole state, so it can be read without the one before. */
public final class Tape {
    /** The kinds of value. */
    public static final int INT = 0, CONSTANT = 1, REFERENCE = 2, LONG = 3, DOUBLE = 4;

    /** How many of a value's lowest bits give its kind. */
    public static final int KIND_BITS = 3;

    /** JavaScript's numbers are doubles, so a larger long is stored as a constant. */
    private static final long MAX_LONG = 1L << 48;

    private static final int BYTES_A_CONSTANT = 120;

    private record Key(@Nullable Class<?> type, String text, int identity) {}

    /** A summary of the steps that were taken at one call depth. */
    public static final class Level {
        private int steps;
        private int lastStep;
        private int lastSite;

        /** Returns how many there are. */
        public int steps() {
            return steps;
        }

        /** Returns the number of the last in the whole run. */
        public int lastStep() {
            return lastStep;
        }

        /** Returns the site of the last. */
        public int lastSite() {
            return lastSite;
        }
    }

    private final int firstStep;
    private final Level[] levels = {new Level(), new Level()};
    private final BitSet methods = new BitSet();
    private final BitSet sites = new BitSet();
    private final BitSet variables = new BitSet();
    private final List<Constant> constants = new ArrayList<>();
    private final Map<Key, Integer> constantIds = new HashMap<>();
    private final Context.Table contexts = new Context.Table();
    private byte[] bytes = new byte[1024];
    private int length;
    private int wholeLength;
    private int steps;
    private long constantBytes;

    Tape(int firstStep) {
        this.firstStep = firstStep;
    }

    /** Returns the number of its first step in the whole run. */
    public int firstStep() {
        return firstStep;
    }

    /** Returns how many steps it has. */
    public int steps() {
        return steps;
    }

    /** Returns its events. One that was cut short, as by a full heap, is left out. */
    public ByteBuffer events() {
        return ByteBuffer.wrap(bytes, 0, wholeLength).asReadOnlyBuffer();
    }

    /** Returns the steps of the outermost call, at depth 1, or of the calls that it makes, at depth 2. */
    public Level level(int depth) {
        return levels[depth - 1];
    }

    /** Returns the numbers of the methods that its events name. */
    public IntStream methods() {
        return methods.stream();
    }

    /** Returns the numbers of the sites that its events name. */
    public IntStream sites() {
        return sites.stream();
    }

    /** Returns the numbers of the variables that its events name. */
    public IntStream variables() {
        return variables.stream();
    }

    /** Returns the constants that its events refer to. */
    public List<Constant> constants() {
        return constants;
    }

    /** Returns about how much memory it takes. */
    long size() {
        return length + constantBytes;
    }

    void step(int site, int depth) {
        sites.set(site);
        write(Event.STEP, site);
        contexts.step(site);
        if (depth <= levels.length) {
            Level level = level(depth);
            level.steps++;
            level.lastStep = firstStep + steps;
            level.lastSite = site;
        }
        steps++;
    }

    void enter(int method, List<Integer> parameters, List<@Nullable Object> arguments) {
        methods.set(method);
        begin(Event.ENTER);
        put(method);
        for (int index = 0; index < parameters.size(); index++) {
            variables.set(parameters.get(index));
            putValue(arguments.get(index), contexts.of(parameters.get(index)));
        }
        end();
    }

    void resume(int site) {
        sites.set(site);
        write(Event.RESUME, site);
    }

    private void write(Event event, int number) {
        begin(event);
        put(number);
        end();
    }

    void write(Event event, Constant constant) {
        write(event, idOf(constant));
    }

    void exit(@Nullable Object value) {
        begin(Event.EXIT);
        putValue(value, contexts.next());
        end();
    }

    void variable(int variable, @Nullable Object value) {
        variables.set(variable);
        begin(Event.VARIABLE);
        put(variable);
        putValue(value, contexts.of(variable));
        end();
    }

    @SuppressWarnings("EnumOrdinal") // The names travel with the tape.
    void object(Shape shape, Object object) {
        String names = shape.namesOf(object);
        boolean isKept = Constant.isImmutable(object);
        begin(Event.OBJECT);
        put(shape.ordinal());
        put(idOf(new Constant(object.getClass(), nameOf(object.getClass(), shape), 0)));
        put(idOf(isKept ? new Constant(object, names, System.identityHashCode(object)) : Constant.label(names)));
        end();
    }

    /** The JDK's private classes, such as {@code ListN}, mean nothing to a student. */
    private static String nameOf(Class<?> type, Shape shape) {
        if (shape.isCollection() && (type.getEnclosingClass() != null || shape == Shape.ENTRY)) {
            return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, shape.name());
        }
        return type.isAnonymousClass() ? "object" : type.getSimpleName();
    }

    void splice(int object, int size, int index, int removed, List<@Nullable Object> added) {
        begin(Event.SPLICE);
        Context context = contexts.next();
        putAccess(object, index, context);
        put(size);
        put(removed);
        put(added.size());
        added.forEach(value -> putValue(value, context));
        end();
    }

    void read(int object, int index) {
        begin(Event.READ);
        putAccess(object, index, contexts.next());
        end();
    }

    void write(int object, int index, @Nullable Object value) {
        begin(Event.WRITE);
        Context context = contexts.next();
        putAccess(object, index, context);
        putValue(value, context);
        end();
    }

    private void putAccess(int object, int index, Context context) {
        put(unsigned(object - context.object));
        put(unsigned(index - context.index));
        context.object = object;
        context.index = index;
    }

    /** Writes a value. An object must be passed as the {@link Followed} that stands for it. */
    private void putValue(@Nullable Object value, Context context) {
        if (value instanceof Followed object) {
            put(unsigned(object.id - context.reference) << KIND_BITS | REFERENCE);
            context.reference = object.id;
        } else if (value instanceof Integer
                || (value instanceof Long number && number > -MAX_LONG && number < MAX_LONG)) {
            long number = ((Number) value).longValue();
            put(unsigned(number - context.number) << KIND_BITS | (value instanceof Long ? LONG : INT));
            context.number = number;
        } else if (value instanceof Double number) {
            long bits = Double.doubleToLongBits(number);
            put(DOUBLE);
            put(bits >>> Integer.SIZE);
            put(Integer.toUnsignedLong((int) bits));
        } else {
            put((long) idOf(Constant.of(value)) << KIND_BITS | CONSTANT);
        }
    }

    private int idOf(Constant constant) {
        Object value = constant.value();
        return constantIds.computeIfAbsent(
                new Key(
                        value == null ? null : value instanceof Class<?> type ? type : value.getClass(),
                        constant.text(),
                        constant.identity()),
                key -> {
                    constants.add(constant);
                    constantBytes += BYTES_A_CONSTANT + 2L * constant.text().length();
                    return constants.size() - 1;
                });
    }

    /** Zigzag encoding: 0, -1, 1, -2 become 0, 1, 2, 3, so that a small difference of either sign takes one byte. */
    private static long unsigned(long difference) {
        return difference << 1 ^ difference >> 63;
    }

    @SuppressWarnings("EnumOrdinal") // The names travel with the tape.
    private void begin(Event event) {
        length = wholeLength;
        put(event.ordinal());
    }

    private void end() {
        wholeLength = length;
    }

    private void put(long number) {
        if (length + Long.BYTES * 2 > bytes.length) {
            bytes = Arrays.copyOf(bytes, bytes.length * 3 / 2);
        }
        long rest = number;
        for (; rest > 0x7f; rest >>>= 7) {
            bytes[length++] = (byte) (rest | 0x80);
        }
        bytes[length++] = (byte) rest;
    }
}
