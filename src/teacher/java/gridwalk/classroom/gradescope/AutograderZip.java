package gridwalk.classroom.gradescope;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.io.Resources;
import gridwalk.classroom.master.Assignment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** A Gradescope autograder: its two scripts, and a built copy of Gridwalk that has one master. */
public final class AutograderZip {
    private static final List<String> PARTS =
            List.of("run", "environment.yml", "lib", "src/launch.py", "src/launcher", "src/jupyter", "target/teacher");

    /** The launcher has checked their values, so they need no quoting. */
    private static final List<String> SETTINGS = List.of("GRIDWALK_HEAP", "GRIDWALK_CELL_SECONDS");

    /** With one date for every entry, the same assignment gives the same bytes. */
    private static final LocalDateTime DATE = LocalDateTime.of(2026, 1, 1, 0, 0);

    private static final int PROGRAM = UnixStat.FILE_FLAG | 0755;
    private static final int DATA = UnixStat.FILE_FLAG | 0644;

    private AutograderZip() {}

    public static byte[] of(Path project, Assignment assignment, Path micromamba) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {

            add(zip, "setup.sh", PROGRAM, script("setup.sh"));
            add(zip, "run_autograder", PROGRAM, script("run_autograder.sh"));
            add(zip, "micromamba", PROGRAM, Files.readAllBytes(micromamba));
            add(zip, "settings.sh", DATA, settings().getBytes(UTF_8));
            add(zip, "gridwalk/src/homework/" + assignment.fileName(), DATA, Files.readAllBytes(assignment.file()));
            for (Map.Entry<String, byte[]> file : assignment.needs().data().entrySet()) {
                add(zip, "gridwalk/src/homework/" + file.getKey(), DATA, file.getValue());
            }
            for (String part : PARTS) {
                for (Path file : filesIn(project.resolve(part))) {
                    add(
                            zip,
                            "gridwalk/" + project.relativize(file).toString().replace('\\', '/'),
                            DATA,
                            Files.readAllBytes(file));
                }
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] script(String name) throws IOException {
        return Resources.toByteArray(Resources.getResource(AutograderZip.class, name));
    }

    private static String settings() {
        return SETTINGS.stream()
                .filter(name -> System.getenv(name) != null)
                .map(name -> "export " + name + "=" + System.getenv(name) + "\n")
                .collect(joining());
    }

    private static List<Path> filesIn(Path part) throws IOException {
        try (Stream<Path> tree = Files.walk(part)) {
            return tree.filter(file ->
                            Files.isRegularFile(file) && !file.toString().endsWith(".pyc"))
                    .sorted()
                    .toList();
        }
    }

    private static void add(ZipArchiveOutputStream zip, String name, int mode, byte[] content) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        entry.setUnixMode(mode);
        entry.setTimeLocal(DATE);
        zip.putArchiveEntry(entry);
        zip.write(content);
        zip.closeArchiveEntry();
    }
}
