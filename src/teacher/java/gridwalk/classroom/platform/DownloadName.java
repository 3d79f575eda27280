package gridwalk.classroom.platform;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a platform says in the name of one file or folder of its download.
 *
 * @param who the student; for Blackboard, the title and the username, which one name alone cannot tell apart
 * @param attachment Canvas's number for the file
 */
public record DownloadName(
        Platform platform, String who, String id, boolean isLate, String attachment, Optional<LocalDateTime> time) {
    private static final Pattern MOODLE = Pattern.compile("(?s)(.+?)(?:_(\\d+))?_assignsubmission_.*");
    private static final Pattern BLACKBOARD = Pattern.compile("(?s)(.+?_.+?)_attempt_(\\d{4}-[\\d-]+).*");
    private static final Pattern BRIGHTSPACE = Pattern.compile("(?s)(\\d+)-\\d+ - (.+?) ?- ([^-]*\\d.*?)(?: - (.*))?");
    private static final String CANVAS_FILE = "_(?:(\\d+)_.*|text\\.html|link\\.html)";
    private static final Pattern CANVAS = Pattern.compile("(?s)(.+?)(_LATE|_late)?_(\\d+)" + CANVAS_FILE);
    private static final Pattern CANVAS_ANONYMOUS = Pattern.compile("(?s)(LATE_)?anon_(\\p{Alnum}+)" + CANVAS_FILE);
    private static final String ANONYMOUS = "anon_";

    /** Each Brightspace site chooses its own form of date. These are the English ones, without their punctuation. */
    private static final List<String> BRIGHTSPACE_TIMES = Stream.of(
                    "MMM d uuuu", "MMMM d uuuu", "d MMM uuuu", "d MMMM uuuu", "uuuu-MM-dd")
            .flatMap(date -> Stream.of(date + " hmm a", date + " Hmm"))
            .toList();

    private static final Map<String, String> ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "#039", "'", "#39", "'");
    private static final Pattern ENTITY = Pattern.compile("&?(" + String.join("|", ENTITIES.keySet()) + ");");

    /** Reads the first part of a path inside a download. */
    public static DownloadName of(String path) {
        String name = path.split("/", -1)[0];
        Matcher match = MOODLE.matcher(name);
        if (match.matches()) {
            String id = Objects.requireNonNullElse(match.group(2), ""); // The default group has none.
            return new DownloadName(Platform.MOODLE, unescaped(match.group(1)), id, false, "", Optional.empty());
        }
        if (match.usePattern(BLACKBOARD).matches()) {
            Optional<LocalDateTime> time = time(match.group(2), "uuuu-MM-dd-HH-mm-ss");
            return new DownloadName(Platform.BLACKBOARD, match.group(1), "", false, "", time);
        }
        if (match.usePattern(BRIGHTSPACE).matches()) {
            Optional<LocalDateTime> time = brightspaceTime(match.group(3));
            return new DownloadName(Platform.BRIGHTSPACE, match.group(2), match.group(1), false, "", time);
        }
        if (match.usePattern(CANVAS_ANONYMOUS).matches()) {
            return canvas(ANONYMOUS + match.group(2), match.group(2), match.group(1) != null, match);
        }
        if (match.usePattern(CANVAS).matches()) {
            return canvas(match.group(1), match.group(3), match.group(2) != null, match);
        }
        return new DownloadName(Platform.NONE, name, "", false, "", Optional.empty());
    }

    /** Returns a group's name as it was typed. Moodle escapes it for HTML, and a file's name then loses each ampersand. */
    public static String unescaped(String group) {
        return ENTITY.matcher(group).replaceAll(entity -> ENTITIES.get(entity.group(1)));
    }

    /** Returns the path that Brightspace would have given another file of the same attempt. */
    public static String besideInBrightspace(String path, String file) {
        String name = path.split("/", -1)[0];
        Matcher match = BRIGHTSPACE.matcher(name);
        boolean isFlat = match.matches() && match.group(4) != null;
        return (isFlat ? name.substring(0, match.start(4)) : name + "/") + file;
    }

    /** Returns whether Canvas hid the student behind an id that its sheet does not show. */
    public boolean isAnonymous() {
        return platform == Platform.CANVAS && who.equals(ANONYMOUS + id);
    }

    private static DownloadName canvas(String who, String id, boolean isLate, Matcher match) {
        String attachment = match.group(match.groupCount());
        return new DownloadName(
                Platform.CANVAS, who, id, isLate, attachment == null ? "" : attachment, Optional.empty());
    }

    private static Optional<LocalDateTime> brightspaceTime(String text) {
        String plain = text.replaceAll("[:_.,]", "").replaceAll("\\h+", " ").replace("Sept ", "Sep ");
        return BRIGHTSPACE_TIMES.stream()
                .flatMap(pattern -> time(plain.strip(), pattern).stream())
                .findFirst();
    }

    private static Optional<LocalDateTime> time(String text, String pattern) {
        try {
            DateTimeFormatter format = new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.US);
            return Optional.of(LocalDateTime.parse(text, format));
        } catch (DateTimeParseException inAnotherLanguage) {
            return Optional.empty();
        }
    }
}
