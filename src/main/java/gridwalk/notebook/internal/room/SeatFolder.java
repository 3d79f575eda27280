package gridwalk.notebook.internal.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import gridwalk.internal.room.JoinCode;
import gridwalk.internal.room.RoomRules;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** What all of a student's kernels share: today's seat, their secret, and a mark for each file that has arrived. */
record SeatFolder(Path usual) {
    /** A kernel that sets this property sits apart from the others, as if it were on another laptop. */
    Path folder() {
        return Path.of(System.getProperty("gridwalk.seats", usual.toString()));
    }

    /** Returns the seat, if it was taken today. */
    Optional<Seat> seat() {
        try {
            List<String> lines = Files.readAllLines(folder().resolve("seat"));
            return lines.size() == 4 && lines.get(0).equals(today())
                    ? Optional.of(new Seat(JoinCode.parse(lines.get(1)), lines.get(2), lines.get(3)))
                    : Optional.empty();
        } catch (IOException | IllegalArgumentException none) {
            return Optional.empty();
        }
    }

    private static String today() {
        return LocalDate.now(ZoneId.systemDefault()).toString();
    }

    /** The secret outlasts a seat, so that a student can come back. Each room is told only a hash of its own. */
    Seat newSeat(JoinCode code, String name) throws IOException {
        if (!Files.exists(folder().resolve("secret"))) {
            write("secret", UUID.randomUUID().toString());
        }
        return new Seat(code, name, hash(Files.readString(folder().resolve("secret")) + code.fingerprint()));
    }

    void remember(Seat seat) throws IOException {
        write("seat", String.join("\n", today(), seat.code().toString(), seat.name(), seat.key()));
    }

    void forget() throws IOException {
        Files.deleteIfExists(folder().resolve("seat"));
    }

    /** Only its owner can read a temporary file, and the move leaves that so. */
    private void write(String name, String text) throws IOException {
        Path draft = Files.createTempFile(Files.createDirectories(folder()), name, "");
        Files.move(Files.writeString(draft, text), folder().resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    boolean hasReceived(Seat seat, String id) {
        return Files.exists(markOf(seat, id));
    }

    /** Saves a handout under a name that is free, and returns that, unless another of the student's kernels has. */
    Optional<String> receive(Seat seat, String id, String name, byte[] content, Path into) throws IOException {
        int dot = RoomRules.fileName(name).lastIndexOf('.');
        try {
            Files.createFile(markOf(seat, id));
        } catch (FileAlreadyExistsException another) {
            return Optional.empty();
        }
        String free = name;
        for (int copy = 2; ; copy++) {
            try {
                Files.write(into.resolve(free), content, StandardOpenOption.CREATE_NEW);
                return Optional.of(free);
            } catch (FileAlreadyExistsException taken) {
                free = name.substring(0, dot) + "-" + copy + name.substring(dot);
            } catch (IOException e) {
                Files.delete(markOf(seat, id));
                throw e;
            }
        }
    }

    private Path markOf(Seat seat, String id) {
        return folder().resolve("received-" + hash(seat.key() + seat.name() + id));
    }

    private static String hash(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString();
    }
}
