package gridwalk.cell.classes;

import com.google.common.collect.Maps;
import gridwalk.cell.classes.Standing.State;
import gridwalk.runtime.Agent;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.tree.ClassNode;

/** Holds the cells' classes, defines each when it is first needed, and redefines it when the notebook changes. */
public final class CellClasses extends ClassLoader {
    private final Map<String, ClassFile> files = new HashMap<>();
    private final Map<String, ClassDefinition> defined = new HashMap<>();

    /** The wrappers that JShell has compiled since the last {@link #link}. */
    private final Set<String> compiled = new HashSet<>();

    /** The wrappers that JShell was told to replace. After an error it tries their names again, oldest first. */
    private final Set<String> replaced = new HashSet<>();

    /** The wrappers of types whose static initializer threw. The JVM never tries that again. */
    private final Set<String> spoiled = new HashSet<>();

    private Linker linker = new Linker(Map.of(), Map.of());
    private boolean revises = true;

    /** Takes the loader of the libraries that cells may use. Assertions are on in cells. */
    public CellClasses(ClassLoader libraries) {
        super(libraries);
        setDefaultAssertionStatus(true);
    }

    synchronized void add(String name, byte[] bytes) {
        files.put(name, new ClassFile(bytes));
        compiled.add(Wrappers.of(name));
    }

    /** Takes new versions of one wrapper's classes in place of the old, and returns whether that could be done. */
    synchronized boolean revise(Map<String, byte[]> versions) {
        String wrapper = Wrappers.of(versions.keySet().iterator().next());
        Optional<List<ClassNode>> revised =
                mayRevise(wrapper) ? new Revision(pairsOf(wrapper, versions)).inPlace() : Optional.empty();
        revised.ifPresent(types -> types.forEach(type -> files.put(type.name.replace('/', '.'), ClassFile.of(type))));
        (revised.isPresent() ? compiled : replaced).add(wrapper);
        return revised.isPresent();
    }

    private List<Revision.Pair> pairsOf(String wrapper, Map<String, byte[]> versions) {
        List<Revision.Pair> pairs = new ArrayList<>();
        files.forEach((name, old) -> {
            if (Wrappers.of(name).equals(wrapper)) {
                byte[] next = versions.get(name);
                pairs.add(new Revision.Pair(old.read(), (next == null ? old : new ClassFile(next)).read()));
            }
        });
        return pairs;
    }

    /** Replacing a method or a variable makes JShell compile its users again, which gives a spoiled type a new start. */
    private boolean mayRevise(String wrapper) {
        ClassFile outer = files.get(wrapper);
        boolean mayMendAType = !spoiled.isEmpty() && outer != null && !outer.members.isEmpty();
        return revises
                && Agent.instrumentation().isPresent()
                && !replaced.contains(wrapper)
                && !spoiled.contains(wrapper)
                && !mayMendAType;
    }

    /** From now on a changed declaration always gets a new class, and leaves the old one as it is. */
    public synchronized void stopRevising() {
        revises = false;
    }

    /** Notes any class whose static initializer was ended by this failure. */
    public synchronized void noteFailure(Throwable failure) {
        for (StackTraceElement frame : failure.getStackTrace()) {
            if (frame.getMethodName().equals("<clinit>") && files.containsKey(frame.getClassName())) {
                spoiled.add(Wrappers.of(frame.getClassName()));
            }
        }
    }

    /** Returns the wrappers that JShell has compiled since the last {@link #link}. */
    public synchronized Set<String> newlyCompiled() {
        return Set.copyOf(compiled);
    }

    /** Returns the wrappers whose lambdas, methods or objects use this one. */
    public synchronized List<String> usersOf(String wrapper) {
        return files.entrySet().stream()
                .filter(file -> file.getValue().uses.contains(wrapper))
                .map(file -> Wrappers.of(file.getKey()))
                .filter(user -> !user.equals(wrapper))
                .distinct()
                .toList();
    }

    /** Brings the running code into line with these standings, which are those of the declarations' wrappers. */
    public synchronized void link(Map<String, Standing> standings) {
        Map<String, String> owners = new HashMap<>();
        Set<String> changed = new HashSet<>(compiled);
        standings.forEach((wrapper, standing) -> {
            ClassFile file = files.get(wrapper);
            if (standing.state() == State.CURRENT && file != null) {
                file.members.forEach(member -> owners.put(member, wrapper));
            }
        });
        standings.forEach((wrapper, standing) -> {
            if (!standing.equals(linker.standingOf(wrapper)) || hasNewSuccessor(wrapper, standing, owners)) {
                changed.add(wrapper);
            }
        });
        linker = new Linker(Map.copyOf(standings), owners);
        compiled.clear();
        spoiled.removeIf(wrapper -> linker.standingOf(wrapper).state() != State.CURRENT);
        Agent.instrumentation().ifPresent(jvm -> relink(jvm, changed));
    }

    private boolean hasNewSuccessor(String wrapper, Standing standing, Map<String, String> owners) {
        ClassFile file = files.get(wrapper);
        return standing.state() == State.RETIRED
                && file != null
                && file.members.stream()
                        .anyMatch(member -> !Objects.equals(
                                owners.get(member), linker.owners().get(member)));
    }

    private void relink(Instrumentation jvm, Set<String> changed) {
        List<ClassDefinition> definitions = new ArrayList<>();
        defined.replaceAll((name, now) -> {
            ClassFile file = Objects.requireNonNull(files.get(name));
            if (!changed.contains(Wrappers.of(name)) && Collections.disjoint(changed, file.uses)) {
                return now;
            }
            ClassDefinition next = new ClassDefinition(now.getDefinitionClass(), linker.link(file));
            if (!Arrays.equals(next.getDefinitionClassFile(), now.getDefinitionClassFile())) {
                definitions.add(next);
            }
            return next;
        });
        if (!definitions.isEmpty() && !redefine(jvm, definitions)) {
            definitions.stream()
                    .filter(one -> !redefine(jvm, List.of(one)))
                    .forEach(one ->
                            spoiled.add(Wrappers.of(one.getDefinitionClass().getName())));
        }
    }

    /** The JVM refuses a class that has failed to link or to initialize. None of its code can run, so that is no loss. */
    private static boolean redefine(Instrumentation jvm, List<ClassDefinition> definitions) {
        try {
            jvm.redefineClasses(definitions.toArray(ClassDefinition[]::new));
            return true;
        } catch (InternalError | LinkageError e) {
            return false;
        } catch (ClassNotFoundException | UnmodifiableClassException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the bytes of every class as it would now be defined, by its binary name. */
    public synchronized Map<String, byte[]> allLinked() {
        return Map.copyOf(Maps.transformValues(files, linker::link));
    }

    /** A cell's class comes first, since the kernel's own JShell uses the same names. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        ClassFile file = files.get(name);
        if (file == null) {
            return super.loadClass(name, resolve);
        }
        ClassDefinition known = defined.get(name);
        if (known == null) {
            byte[] bytes = linker.link(file);
            known = new ClassDefinition(defineClass(name, bytes, 0, bytes.length), bytes);
            defined.put(name, known);
        }
        return known.getDefinitionClass();
    }
}
