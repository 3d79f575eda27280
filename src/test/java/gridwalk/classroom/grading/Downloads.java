package gridwalk.classroom.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridwalk.classroom.shared.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds what a class hands in, as a zip or as a folder. Its notebooks carry their score, so none needs a kernel. */
public final class Downloads {
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    /** Adds notebooks that earn 10 in the assignment hw. */
    public Downloads work(String... names) {
        for (String name : names) {
            work(name, 10);
        }
        return this;
    }

    public Downloads work(String name, double score) {
        return stamped(name, "hw " + score);
    }

    /** Adds a notebook whose stamp is an assignment and a score, or empty. */
    public Downloads stamped(String name, String stamp) {
        return text(name, "{\"cells\": [], \"metadata\": {\"gridwalk_assignment\": \"" + stamp + "\"}}");
    }

    public Downloads text(String name, String text) {
        return bytes(name, text.getBytes(UTF_8));
    }

    Downloads bytes(String name, byte[] bytes) {
        files.put(name, bytes);
        return this;
    }

    /** Returns the assignment and the score that a notebook carries, or the empty string. */
    public static String stampOf(Submission submission) {
        try {
            return submission.read().stamp();
        } catch (Refusal notANotebook) {
            return "";
        }
    }

    public byte[] zip() throws IOException {
        return zip(UTF_8);
    }

    public byte[] zip(Charset names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    Path writeTo(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
        return folder;
    }
}
