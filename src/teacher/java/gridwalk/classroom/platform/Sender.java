package gridwalk.classroom.platform;

import java.text.Normalizer;

/**
 * Who handed something in.
 *
 * @param id what the platform calls the student, or empty if that is not known for certain
 */
public record Sender(String student, String id, boolean isLate) {
    public Sender {
        student = Normalizer.normalize(student, Normalizer.Form.NFC); // macOS stores an accent apart from its letter.
    }
}
