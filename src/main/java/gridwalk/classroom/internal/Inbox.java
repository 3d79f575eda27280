package gridwalk.classroom.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** What a class handed in. */
final class Inbox implements AutoCloseable {
    private final Path root;

    private Inbox(Path root) {
        this.root = root;
    }

    static Inbox open(Path in) throws IOException, Refusal {
        if (!Files.isDirectory(in)) {
            throw new Refusal("IN = " + in + ", but IN must be a folder of submissions");
        }
        return new Inbox(in);
    }

    List<Submission> submissions(Predicate<Submission> isAssignment) throws IOException, Refusal {
        return Submission.findAll(root);
    }

    @Override
    public void close() throws IOException {}
}
