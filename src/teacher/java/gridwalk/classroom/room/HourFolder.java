package gridwalk.classroom.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.UUID;

/** An hour on disk, where only the teacher can read it: the room's key and token, its events, and its files. */
final class HourFolder {
    /** The format demands a password. It is the folder that keeps the key secret. */
    static final String KEY_PASSWORD = "gridwalk";

    private static final Gson GSON = new Gson();

    final Hour hour = new Hour();
    final Path path;

    private final Path journal;

    private HourFolder(Path path) throws IOException {
        this.path = path;
        journal = path.resolve("events.jsonl");
        // A crash may have left half a line, which must not run into the next.
        Files.writeString(journal, "\n", CREATE, APPEND);
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(Files.newInputStream(journal), UTF_8))) {
            lines.lines().filter(line -> !line.isBlank()).forEach(this::replay);
        }
    }

    /** Opens today's latest hour on this port, or begins one. An earlier hour is never removed. */
    static HourFolder open(Path rooms, int port, boolean isNew) throws IOException {
        Files.createDirectories(rooms);
        if (rooms.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(rooms, PosixFilePermissions.fromString("rwx------"));
        }
        String stem = LocalDate.now(ZoneId.systemDefault()) + "-port-" + port + "-hour-";
        int latest = 0;
        while (Files.exists(rooms.resolve(stem + (latest + 1)))) {
            latest++;
        }
        return new HourFolder(Files.createDirectories(rooms.resolve(stem + Math.max(1, isNew ? latest + 1 : latest))));
    }

    private void replay(String line) {
        try {
            hour.apply(GSON.fromJson(line, RoomEvent.class));
        } catch (JsonParseException | Denial halfWritten) {
            // Only that event is lost, with any that rested on it.
        }
    }

    /** Applies an event, and saves it unless it is refused. */
    void record(RoomEvent event) throws IOException {
        synchronized (hour) {
            hour.apply(event);
            Files.write(journal, (GSON.toJson(event) + "\n").getBytes(UTF_8), APPEND);
        }
    }

    /** Saves a file and records its event, which gets the file's id. */
    void record(RoomEvent event, byte[] content) throws IOException {
        String id = UUID.randomUUID().toString();
        event.data().addProperty("id", id);
        Files.write(file(id), content);
        try {
            record(event);
        } catch (Denial | IllegalArgumentException refused) {
            Files.delete(file(id));
            throw refused;
        }
    }

    Path file(String id) {
        return path.resolve(UUID.fromString(id).toString());
    }

    String token() throws IOException {
        Path file = path.resolve("token");
        if (!Files.exists(file) || Files.size(file) == 0) {
            Files.writeString(file, UUID.randomUUID().toString().replace("-", ""));
        }
        return Files.readString(file);
    }

    /** Returns the room's key. The JDK has no API that makes a certificate, but it has keytool. */
    KeyStore key() throws IOException, GeneralSecurityException, InterruptedException {
        Path file = path.resolve("key.p12");
        if (!Files.exists(file)) {
            Path draft = path.resolve("key.draft");
            Files.deleteIfExists(draft);
            ProcessBuilder command = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                    "-J-XX:TieredStopAtLevel=1",
                    "-genkeypair",
                    "-keyalg",
                    "EC",
                    "-alias",
                    "room",
                    "-dname",
                    "CN=Gridwalk room",
                    "-storepass",
                    KEY_PASSWORD,
                    "-keystore",
                    draft.toString());
            Process keytool = command.redirectErrorStream(true).start();
            String said = new String(keytool.getInputStream().readAllBytes(), UTF_8);
            if (keytool.waitFor() != 0) {
                throw new IOException("keytool made no key: " + said);
            }
            Files.move(draft, file);
        }
        return KeyStore.getInstance(file.toFile(), KEY_PASSWORD.toCharArray());
    }
}
