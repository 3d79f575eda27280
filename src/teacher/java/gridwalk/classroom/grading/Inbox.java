package gridwalk.classroom.grading;

import static java.util.Comparator.comparing;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import gridwalk.classroom.platform.Download;
import gridwalk.classroom.platform.Item;
import gridwalk.classroom.platform.Senders;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** What a class handed in, as a folder or as a platform's zip. Closing it deletes whatever was unpacked. */
public final class Inbox implements AutoCloseable {
    /** What a file that cannot be graded is, beginning with the kind that the teacher most needs to hear of. */
    private enum Stray {
        DAMAGED,
        HANDOUT,
        CODE,
        OTHER_FILE,
        RECEIPT,
        FOLDER
    }

    private final Path in;
    private final Path scratch;

    private Inbox(Path in, Path scratch) {
        this.in = in;
        this.scratch = scratch;
    }

    public static Inbox open(Path in) throws IOException, Refusal {
        if (!Files.isDirectory(in) && !Files.isRegularFile(in)) {
            throw new Refusal("IN = " + in + ", but IN must be a folder or a zip of submissions");
        }
        return new Inbox(in, Files.createTempDirectory("gridwalk-inbox"));
    }

    public List<Submission> submissions(Predicate<Submission> isAssignment) throws Refusal {
        return submissions(isAssignment, Set.of());
    }

    /**
     * Returns every student's work. A student who has none gets one submission, whose refusal says why.
     *
     * @param usernames those of the platform's sheet, if there is one
     */
    public List<Submission> submissions(Predicate<Submission> isAssignment, Set<String> usernames) throws Refusal {
        List<Submission> submissions = new ArrayList<>();
        try {
            List<Item> items = Download.items(in, Files.createTempDirectory(scratch, ""));
            Senders.sort(items, usernames).forEach((sender, sent) -> {
                List<Submission> files = sent.stream()
                        .map(item -> new Submission(
                                sender.student(), sender.id(), sender.isLate(), item.file(), item.name()))
                        .toList();
                submissions.addAll(workAmong(files, isAssignment));
            });
        } catch (IOException unreadable) {
            throw new Refusal(
                    "IN = " + in + " cannot be read as a folder or a zip of submissions: " + unreadable.getMessage());
        }
        return submissions;
    }

    /** A damaged notebook or zip may be homework, so it is never passed over in silence. */
    private static List<Submission> workAmong(List<Submission> files, Predicate<Submission> isAssignment) {
        List<Submission> work = files.stream()
                .filter(file -> (isCode(file) && isAssignment.test(file)) || kindOf(file) == Stray.DAMAGED)
                .toList();
        if (work.isEmpty()) {
            // A notebook is known by its contents, whatever it is called.
            work = files.stream()
                    .filter(file -> !isCode(file) && isAssignment.test(file))
                    .toList();
        }
        return work.isEmpty() ? List.of(Collections.min(files, comparing(Inbox::kindOf))) : work;
    }

    private static boolean isCode(Submission file) {
        return isNamed(file, "\\.(ipynb|java)[^/]*") && Files.isRegularFile(file.file());
    }

    private static Stray kindOf(Submission file) {
        if (!Files.isRegularFile(file.file())) {
            return Stray.FOLDER;
        }
        if (isNamed(file, "_attempt_[\\d-]+\\.txt")) {
            return Stray.RECEIPT;
        }
        if (!isNamed(file, "\\.(ipynb|zip)")) {
            return isCode(file) ? Stray.CODE : Stray.OTHER_FILE;
        }
        try {
            return file.read().stamp().isEmpty() ? Stray.CODE : Stray.HANDOUT;
        } catch (Refusal damaged) {
            return Stray.DAMAGED;
        }
    }

    private static boolean isNamed(Submission file, String ending) {
        return file.name().toLowerCase(Locale.ROOT).matches("(?s).*" + ending);
    }

    @Override
    public void close() throws IOException {
        MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
