package gridwalk.classroom.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;

/** A folder to write results in. A file that is in the way may hold a teacher's edits, so it is kept in replaced/. */
public final class OutputFolder {
    private final Path root;
    private final Path attic;
    private final Consumer<String> report;

    public OutputFolder(Path root, Consumer<String> report) throws IOException, Refusal {
        if (Files.exists(root) && !(Files.isDirectory(root) && Files.isWritable(root))) {
            throw new Refusal("OUT = " + root + ", but OUT must be a folder that you can write to");
        }
        this.root = Files.createDirectories(root);
        this.report = report;
        int run = 1;
        while (Files.exists(root.resolve("replaced/" + run))) {
            run++;
        }
        this.attic = root.resolve("replaced/" + run);
    }

    public void write(String name, String text) throws IOException {
        write(name, text.getBytes(UTF_8));
    }

    /** Writes a file whole or not at all. */
    public void write(String name, byte[] bytes) throws IOException {
        Path file = root.resolve(name);
        if (Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), bytes)) {
            return;
        }
        Path draft = root.resolve(".draft-" + ProcessHandle.current().pid());
        Files.write(draft, bytes);
        if (Files.exists(file)) {
            move(file, attic.resolve(name));
            report.accept("kept the earlier " + name + " in " + attic);
        }
        move(draft, file);
    }

    private static void move(Path from, Path to) throws IOException {
        Files.createDirectories(Objects.requireNonNull(to.getParent()));
        Files.move(from, to);
    }
}
