package gridwalk.notebook.internal;

import gridwalk.cell.Assistant;
import gridwalk.cell.Evaluator;
import gridwalk.internal.Jars;
import gridwalk.notebook.internal.kernel.Attachment;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.reply.CompleteReply;
import io.github.spencerpark.jupyter.messages.reply.InspectReply;
import io.github.spencerpark.jupyter.messages.request.CompleteRequest;
import io.github.spencerpark.jupyter.messages.request.InspectRequest;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import jdk.jshell.SourceCodeAnalysis;

/** Answers Tab and Shift-Tab. Jupyter counts the cursor's position in code points, and Java in chars. */
final class Lookups {
    /** Where the build puts the sources of the jar's public packages. On the class path, javac would compile them. */
    private static final String SOURCES = "META-INF/sources";

    private final Supplier<Evaluator> evaluator;
    private boolean hasOfferedSources;

    Lookups(Supplier<Evaluator> evaluator) {
        this.evaluator = evaluator;
    }

    void complete(ShellReplyEnvironment reply, Message<CompleteRequest> request) {
        String code = request.getContent().getCode();
        int cursor = request.getContent().getCursorPos();
        Assistant.Completions found = new Assistant(evaluator.get()).complete(code, charIndex(code, cursor));
        reply.reply(new CompleteReply(found.texts(), code.codePointCount(0, found.start()), cursor, Map.of()));
    }

    void inspect(ShellReplyEnvironment reply, Message<InspectRequest> request) {
        if (!hasOfferedSources && Attachment.openJshell()) {
            hasOfferedSources = true;
            offerSources(evaluator.get().shellFor("").sourceCodeAnalysis());
        }
        String code = request.getContent().getCode();
        String text = new Assistant(evaluator.get())
                .document(code, charIndex(code, request.getContent().getCursorPos()));
        reply.reply(new InspectReply(!text.isEmpty(), new DisplayData(text)));
    }

    private static int charIndex(String code, int codePoints) {
        return code.offsetByCodePoints(0, Math.min(codePoints, code.codePointCount(0, code.length())));
    }

    /** JShell reads Javadoc from a list of sources that holds only the JDK's, and offers no way to add to it. */
    @SuppressWarnings({"unchecked", "resource"
    }) // JShell declares the list so, and reads the jar until the kernel ends.
    private static void offerSources(SourceCodeAnalysis analysis) {
        try {
            Method findSources = analysis.getClass().getDeclaredMethod("findSources");
            findSources.setAccessible(true);
            Path jar = Jars.of(Lookups.class);
            ((List<Path>) findSources.invoke(analysis))
                    .add(FileSystems.newFileSystem(jar).getPath(SOURCES));
        } catch (ReflectiveOperationException | IOException e) {
            // On another JDK, Shift-Tab still shows the signatures.
        }
    }
}
