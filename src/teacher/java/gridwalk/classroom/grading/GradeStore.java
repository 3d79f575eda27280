package gridwalk.classroom.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.common.collect.Maps;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import gridwalk.exercise.Verdict;
import gridwalk.internal.Jars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Caches automatic results on disk. So a large class does not fill the memory, an interrupted batch goes on where it
 * stopped, and adding up hand marks runs no code again.
 */
public final class GradeStore {
    private static final Gson GSON = new GsonBuilder()
            .registerTypeHierarchyAdapter(
                    Path.class, (JsonSerializer<Path>) (path, type, context) -> new JsonPrimitive(""))
            .registerTypeHierarchyAdapter(Path.class, (JsonDeserializer<Path>) (json, type, context) -> Path.of(""))
            .create();

    private final Path folder;
    private final String graderStamp;

    public GradeStore(Path folder, String graderStamp) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.graderStamp = graderStamp;
    }

    /** Returns a hash of both jars and of the limits that a submission runs under. */
    public static String stampOfThisGrader() throws IOException {
        Hasher stamp = Hashing.sha256().newHasher();
        for (Class<?> fromEachJar : List.of(Verdict.class, GradeStore.class)) {
            stamp.putBytes(Files.readAllBytes(Jars.of(fromEachJar)));
        }
        stamp.putString(System.getenv("GRIDWALK_HEAP") + " " + System.getenv("GRIDWALK_CELL_SECONDS"), UTF_8);
        return stamp.hash().toString();
    }

    /** Returns where the result of this work belongs. Another master, release or limit gives another place. */
    public Path placeOf(Submission submission, Work work) {
        String everything = String.join(
                "\0",
                graderStamp,
                submission.name(),
                work.assignment().master().toJson(),
                GSON.toJson(Maps.transformValues(work.assignment().needs().data(), Arrays::hashCode)),
                work.notebook().toJson());
        return folder.resolve(Hashing.sha256().hashString(everything, UTF_8) + ".json");
    }

    public void save(Grade grade, Path place) throws IOException {
        Files.move(
                Files.write(
                        Files.createTempFile(folder, "draft", ""),
                        GSON.toJson(grade).getBytes(UTF_8)),
                place,
                ATOMIC_MOVE);
    }

    public Grade load(Submission submission, Path place) {
        try {
            return GSON.fromJson(Files.readString(place), Grade.class).with(submission, Map.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
