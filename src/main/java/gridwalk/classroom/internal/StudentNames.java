package gridwalk.classroom.internal;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a student's name in the name that a learning platform gives to a download. */
final class StudentNames {
    private static final List<Pattern> PLATFORMS = Stream.of(
                    "(.+?)_\\d+_assignsubmission_.*", // Moodle
                    ".+_([^_]+)_attempt_\\d{4}-[\\d-]+.*", // Blackboard
                    "\\d+-\\d+ - (.+?) ?- .*", // Brightspace
                    "(.+?)(?:_(?:LATE|late))?_\\d+_\\d+_.*") // Canvas
            .map(Pattern::compile)
            .toList();

    private StudentNames() {}

    static String ofFolder(String name) {
        return find(name, name);
    }

    static String ofFile(String name) {
        return find(name, name.replaceFirst("(\\.ipynb)?\\.\\w+$", ""));
    }

    private static String find(String name, String otherwise) {
        String student = PLATFORMS.stream()
                .map(platform -> platform.matcher(name))
                .filter(Matcher::matches)
                .map(match -> match.group(1))
                .findFirst()
                .orElse(otherwise);
        return Normalizer.normalize(student, Normalizer.Form.NFC); // macOS stores an accent apart from its letter
    }
}
