package gridwalk.classroom.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** The marks' way back into a platform's gradebook. */
final class Upload {
    /** A submission's result. Its score is empty if grading failed or a part is still unmarked. */
    record Mark(Submission submission, String assignment, OptionalDouble score, double maxScore, Path feedbackPage) {}

    private final String sheet;

    private Upload(String sheet) {
        this.sheet = sheet;
    }

    static Upload of(Path sheet, Optional<String> column) throws IOException, Refusal {
        if (!Files.isRegularFile(sheet)) {
            throw new Refusal("--sheet " + sheet + " is not a file");
        }
        return new Upload(Files.readString(sheet));
    }

    void write(List<Mark> marks, OutputFolder folder, Consumer<String> report) throws IOException, Refusal {
        folder.write("upload.csv", sheet);
        report.accept("no mark was entered in upload.csv");
    }
}
