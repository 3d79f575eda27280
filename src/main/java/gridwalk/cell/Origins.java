package gridwalk.cell;

import gridwalk.trace.internal.Sources;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;

/**
 * Which cell each snippet came from, and where in it. JShell takes a script's snippets in order, so each is found after
 * the one before. It is thread-safe.
 */
public final class Origins implements Sources.Finder {
    private final JShell shell;
    private final ClassLines classLines = new ClassLines();
    private final Map<Snippet, Place> places = new HashMap<>();
    private final Map<Snippet, String> classNames = new HashMap<>();
    private Place latest;
    private int snippetsSeen;

    /** Starts to follow a shell, in the middle of the cell that sets Gridwalk up. */
    public Origins(JShell shell, Script running) {
        this.shell = shell;
        latest = Place.startOf(running);
        List<Snippet> earlier = shell.snippets().toList();
        snippetsSeen = earlier.size();
        for (Snippet snippet : earlier) {
            // These ran before the set-up line, so each is treated as a cell. The kernel's start-up declares printf.
            if (snippet instanceof DeclarationSnippet declaration
                    && snippet.subKind() != Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND
                    && !declaration.name().equals("printf")) {
                String source = snippet.source();
                Script alone = new Script(source, source, null, 0, true, running.isShown());
                places.put(snippet, new Place(alone, 0, source.length()));
            }
        }
        noteClasses();
        shell.onSnippetEvent(this::follow);
    }

    /** Says that the next snippets come from this script. */
    public synchronized void start(Script script) {
        placeNewSnippets(); // A snippet that is loading this script belongs to the one before.
        latest = Place.startOf(script);
    }

    /** Returns where a snippet came from. */
    public synchronized Optional<Place> placeOf(Snippet snippet) {
        placeNewSnippets(); // JShell tells its listeners in no fixed order.
        return Optional.ofNullable(places.get(snippet));
    }

    /** Returns the place of the last snippet that JShell took, or the start of a script from which it took none. */
    public synchronized Place latest() {
        return latest;
    }

    @Override
    public Optional<Sources.Line> find(String className, int line) {
        if (classLines.lacks(className)) {
            try {
                placeNewSnippets(); // JShell reports a snippet only when it has finished running.
            } catch (ConcurrentModificationException e) {
                return Optional.empty(); // JShell is adding a snippet, so this class is not the running one's.
            }
        }
        return classLines.find(className, line);
    }

    private synchronized void follow(SnippetEvent event) {
        if (event.causeSnippet() == null) {
            placeNewSnippets();
            noteClasses();
            if (event.status() != Snippet.Status.DROPPED) {
                latest = places.getOrDefault(event.snippet(), latest); // Any script that it loaded has ended.
            }
        }
    }

    /** JShell lists a snippet once it and its dependents are compiled, so their wrappers are then safe to read. */
    private synchronized void placeNewSnippets() {
        List<Snippet> fresh = shell.snippets().skip(snippetsSeen).toList();
        for (Snippet snippet : fresh) {
            snippetsSeen++;
            latest.next(snippet.source()).or(() -> sharedPlace(snippet)).ifPresent(place -> {
                places.put(snippet, place);
                latest = place;
            });
        }
        if (!fresh.isEmpty()) {
            noteClasses();
        }
    }

    /** Each variable of {@code int a = 1, b = 2;} is a snippet, with the whole declaration as its source. */
    private Optional<Place> sharedPlace(Snippet snippet) {
        Place before = new Place(latest.script(), latest.start(), latest.start());
        return before.next(snippet.source()).filter(latest::equals);
    }

    private void noteClasses() {
        places.forEach((snippet, place) -> {
            if (snippet.kind() != Snippet.Kind.IMPORT && shell.status(snippet).isDefined()) {
                SnippetWrapper wrapper = shell.sourceCodeAnalysis().wrapper(snippet);
                if (!wrapper.fullClassName().equals(classNames.put(snippet, wrapper.fullClassName()))) {
                    classLines.add(wrapper, place);
                }
            }
        });
    }
}
