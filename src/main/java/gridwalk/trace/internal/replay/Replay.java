package gridwalk.trace.internal.replay;

import com.google.common.collect.Maps;
import gridwalk.trace.internal.record.CodeIndex;
import gridwalk.trace.internal.record.Constant;
import gridwalk.trace.internal.record.Context;
import gridwalk.trace.internal.record.Event;
import gridwalk.trace.internal.record.Recording;
import gridwalk.trace.internal.record.Shape;
import gridwalk.trace.internal.record.Tape;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a recording forward, and holds the state of the run just before one of its steps. */
public final class Replay {
    /** Stands for a step or a site that is not known. */
    static final int NONE = -1;

    private static final Event[] EVENTS = Event.values();

    /** An array access that was out of bounds. */
    record Overreach(int step, Thing array, int index) {}

    final CodeIndex codeIndex;
    final List<CallFrame> calls = new ArrayList<>();
    final List<Thing> things = new ArrayList<>();

    /** The last step that threw an exception out of its call. Passing one on from a deeper call does not count. */
    int failedStep = NONE;

    @Nullable
    Overreach overreach;

    @Nullable
    Thing lastWritten;

    /** How many events have been applied. */
    long events;

    /** What the last call to return gave. */
    Object returned = Constant.NOTHING;

    private final Map<Integer, Object> globals = new LinkedHashMap<>();

    private final Iterator<Tape> tapes;
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private List<Constant> constants = List.of();
    private Context.Table contexts = new Context.Table();
    private int step = NONE;

    /** Starts before the first step. */
    public Replay(Recording<?> recording) {
        codeIndex = recording.codeIndex();
        tapes = recording.tapes().iterator();
    }

    /** Returns a replay that stands at this step, which must have been kept. */
    public static Replay at(Recording<?> recording, int step) {
        Replay replay = new Replay(recording);
        replay.advanceTo(step);
        return replay;
    }

    /** Returns a model of a live value: a number, a {@link Constant} or a {@link Thing}. */
    public static Object modelOf(@Nullable Object value) {
        return at(Recording.ofValue(value), 0).call().arguments.get(0);
    }

    /** Goes forward to this step, or to the first after it that was kept. */
    public void advanceTo(int wanted) {
        boolean hasMore = true;
        while (step < wanted && hasMore) {
            hasMore = advance();
        }
    }

    /** Goes to the next step that was kept. If there is none it reads to the end, and returns false. */
    public boolean advance() {
        while (hasNextEvent()) {
            if (nextEvent() == Event.STEP) {
                return true;
            }
        }
        return false;
    }

    boolean hasNextEvent() {
        while (!bytes.hasRemaining() && tapes.hasNext()) {
            load(tapes.next());
        }
        return bytes.hasRemaining();
    }

    /** Applies one event, and returns its kind. */
    Event nextEvent() {
        Event event = EVENTS[small()];
        apply(event);
        events++;
        return event;
    }

    private void load(Tape tape) {
        bytes = tape.events();
        constants = tape.constants();
        contexts = new Context.Table();
        step = tape.firstStep() - 1;
        calls.clear();
        things.clear();
        globals.clear();
    }

    @SuppressWarnings("EnumOrdinal") // That is how a tape names a shape.
    private void apply(Event event) {
        switch (event) {
            case STEP -> {
                call().site = small();
                call().step = ++step;
                contexts.step(call().site);
            }
            case RESUME -> call().site = small();
            case ENTER -> enter(new CallFrame(small(), calls.size() + 1));
            case EXIT -> {
                returned = value(contexts.next());
                calls.remove(calls.size() - 1);
            }
            case FAIL -> {
                failedStep = constant().equals(Constant.NOTHING) || doer() == NONE ? failedStep : doer();
                calls.remove(calls.size() - 1);
            }
            case VARIABLE -> {
                int variable = small();
                (codeIndex.variable(variable).isGlobal() ? globals : call().values)
                        .put(variable, value(contexts.of(variable)));
            }
            case OBJECT ->
                things.add(new Thing(things.size(), Shape.values()[small()], constant(), constant(), doer()));
            case SPLICE, READ, WRITE -> access(event);
            case PRINT -> constant();
        }
    }

    private void enter(CallFrame call) {
        calls.add(call);
        for (int parameter : codeIndex.method(call.method).parameters()) {
            Object argument = value(contexts.of(parameter));
            call.arguments.add(argument);
            call.values.put(parameter, argument);
        }
    }

    private void access(Event event) {
        Context context = contexts.next();
        context.object += signed(number());
        context.index += signed(number());
        Thing thing = things.get((int) context.object);
        int index = (int) context.index;
        if (event == Event.WRITE) {
            thing.items.set(index, value(context));
            thing.writers.set(index, doer());
            lastWritten = thing;
        } else if (event == Event.SPLICE) {
            thing.size = small();
            int removed = small();
            List<Object> added = new ArrayList<>();
            for (int count = small(); count > 0; count--) {
                added.add(value(context));
            }
            thing.splice(index, removed, added, doer());
        } else if (index < 0 || index >= thing.size) {
            overreach = new Overreach(doer(), thing, index);
        }
    }

    private Object value(Context context) {
        long code = number();
        int kind = (int) (code % (1 << Tape.KIND_BITS));
        if (kind == Tape.CONSTANT) {
            return constants.get((int) (code >>> Tape.KIND_BITS));
        }
        if (kind == Tape.DOUBLE) {
            return Double.longBitsToDouble((number() << Integer.SIZE) | number());
        }
        if (kind == Tape.REFERENCE) {
            context.reference += signed(code >>> Tape.KIND_BITS);
            return things.get((int) context.reference);
        }
        context.number += signed(code >>> Tape.KIND_BITS);
        return kind == Tape.LONG ? (Object) context.number : (Object) (int) context.number;
    }

    private Constant constant() {
        return constants.get(small());
    }

    private static long signed(long folded) {
        return (folded >>> 1) ^ -(folded & 1);
    }

    private int small() {
        return (int) number();
    }

    private long number() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes.get();
            number |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    /** Returns the step to which the next events are attributed. */
    int doer() {
        return calls.isEmpty() ? NONE : call().step;
    }

    CallFrame call() {
        return calls.get(calls.size() - 1);
    }

    /** Returns the number of the step, from 0. */
    public int step() {
        return step;
    }

    /** Returns the method that the step is in. */
    public CodeIndex.Method method() {
        return codeIndex.method(call().method);
    }

    /** Returns the number of the step's line in its cell. */
    public int line() {
        return codeIndex.site(call().site).line();
    }

    /** Returns the text of the step's line. */
    public String source() {
        return method().cell().lines().skip(line() - 1L).findFirst().orElse("");
    }

    /** Returns the variables in scope, then the notebook's that have been used and that those do not hide. */
    public Map<String, Object> values() {
        Map<String, Object> values = new LinkedHashMap<>();
        codeIndex
                .site(call().site)
                .variables()
                .forEach(id ->
                        values.put(codeIndex.variable(id).name(), call().values.get(id)));
        globals.forEach((id, value) -> values.putIfAbsent(codeIndex.variable(id).name(), value));
        return values;
    }

    /** Returns copies of the variables' values. */
    public Map<String, @Nullable Object> variables() {
        return Collections.unmodifiableMap(new Copier(Constant::value).copyAll(values()));
    }

    /** Returns "name = value" for each variable that holds a plain value. */
    public List<String> plainVariables() {
        return describe(values());
    }

    static List<String> describe(Map<String, Object> values) {
        return values.entrySet().stream()
                .filter(variable -> !(variable.getValue() instanceof Thing))
                .map(variable -> variable.getKey() + " = " + textOf(variable.getValue()))
                .toList();
    }

    /** Returns a value in a few words. */
    public static String textOf(Object value) {
        if (value instanceof Thing thing) {
            return thing.brief();
        }
        return value instanceof Constant constant ? constant.text() : value.toString();
    }

    /** Returns copies of the arrays, collections and objects, for drawing. Drawing them runs no cell's toString. */
    public Map<String, @Nullable Object> otherVariables() {
        return new Copier(constant -> constant.value() instanceof Record || constant.value() instanceof Enum
                        ? constant.text()
                        : constant.value())
                .copyAll(Maps.filterValues(values(), Thing.class::isInstance));
    }
}
