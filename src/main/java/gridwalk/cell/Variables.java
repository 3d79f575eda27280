package gridwalk.cell;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the variables' values. A variable is a static field of its snippet's class. An import or a changed class makes
 * JShell recompile that snippet into a new class, whose field is null. The value is copied across if its type is still
 * the same, and otherwise the loss is reported when the cell ends.
 */
public final class Variables {
    private static final Set<Snippet.Status> REPLACED = Set.of(Snippet.Status.OVERWRITTEN, Snippet.Status.DROPPED);

    private final JShell shell;
    private final Origins origins;
    private final ClassLoader cellClasses;
    private final Consumer<String> notices;
    private final Map<VarSnippet, String> classNames = new HashMap<>();
    private final Set<VarSnippet> lost = new LinkedHashSet<>();

    private Variables(JShell shell, Origins origins, ClassLoader cellClasses, Consumer<String> notices) {
        this.shell = shell;
        this.origins = origins;
        this.cellClasses = cellClasses;
        this.notices = notices;
    }

    /** Starts to look after a shell's variables. */
    public static void keep(JShell shell, Origins origins, ClassLoader cellClasses, Consumer<String> notices) {
        Variables variables = new Variables(shell, origins, cellClasses, notices);
        variables.moveValues();
        shell.onSnippetEvent(variables::follow);
    }

    /** JShell sends a snippet's own event only after it has recompiled all that depends on the snippet. */
    private synchronized void follow(SnippetEvent event) {
        if (event.causeSnippet() != null) {
            return;
        }
        moveValues();
        boolean endsCell = event.exception() != null
                || !event.status().isDefined()
                || origins.placeOf(event.snippet())
                        .filter(place -> !place.script().isLoaded() && place.isLast())
                        .isPresent();
        if (endsCell && event.status() != Snippet.Status.DROPPED) {
            reportLosses();
        }
    }

    private void moveValues() {
        // A variable whose initialiser uses a dropped declaration no longer compiles at all.
        classNames.keySet().stream()
                .filter(variable -> !isNamedAndDefined(variable))
                .forEach(lost::add);
        classNames.keySet().removeIf(variable -> !isNamedAndDefined(variable));
        for (VarSnippet variable :
                shell.variables().filter(this::isNamedAndDefined).toList()) {
            String now = shell.sourceCodeAnalysis().wrapper(variable).fullClassName();
            String before = classNames.put(variable, now);
            if (before != null && !before.equals(now)) {
                move(variable, before, now);
            }
        }
    }

    private void move(VarSnippet variable, String fromClass, String toClass) {
        try {
            Field from = field(fromClass, variable);
            Field to = field(toClass, variable);
            Object value = from.get(null);
            if (from.getGenericType().equals(to.getGenericType())) {
                to.set(null, value);
            } else if (value != null) {
                lost.add(variable);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("JShell no longer keeps " + variable.name() + " in a field", e);
        }
    }

    /** The rest of the cell may have declared a variable again, or given it a value. */
    private void reportLosses() {
        List<VarSnippet> empty = lost.stream()
                .filter(variable -> !REPLACED.contains(shell.status(variable)))
                .filter(variable -> !isNamedAndDefined(variable) || valueOf(variable) == null)
                .toList();
        lost.clear();
        for (VarSnippet variable : empty) {
            String cell = origins.placeOf(variable)
                    .filter(place -> !place.script().isLoaded())
                    .map(place -> "cell [" + place.script().count() + "]")
                    .orElse("the cell that declares it");
            notices.accept(("%s has lost its value, because something that its declaration uses was compiled again"
                            + " or is gone. Run %s again.")
                    .formatted(variable.name(), cell));
        }
    }

    private boolean isNamedAndDefined(VarSnippet variable) {
        return variable.subKind() != Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND
                && !variable.name().isEmpty()
                && shell.status(variable).isDefined();
    }

    private @Nullable Object valueOf(VarSnippet variable) {
        try {
            return field(shell.sourceCodeAnalysis().wrapper(variable).fullClassName(), variable)
                    .get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("JShell no longer keeps " + variable.name() + " in a field", e);
        }
    }

    private Field field(String className, VarSnippet variable) throws ReflectiveOperationException {
        Field field = cellClasses.loadClass(className).getDeclaredField(variable.name());
        field.setAccessible(true);
        return field;
    }
}
