package gridwalk.classroom.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the username in a stem, {@code title_username}, when both may hold underscores. A receipt, the text file that
 * Blackboard adds to each attempt, settles it. Failing that, the title is what the stems have in common, or the part of
 * that which leaves the usernames of the sheet.
 */
final class BlackboardNames {

    /** A receipt's first line, in any language, is like "Name: Jane Doe (jane_doe)". */
    private static final Pattern FIRST_LINE = Pattern.compile(".*\\((.+)\\)");

    private static final int RECEIPT_BYTES = 1_000;

    private final Map<String, String> titlesOnReceipts = new HashMap<>();
    private final Map<String, Set<String>> stemsByFirstWord;
    private final Set<String> usernames;

    /** Takes the usernames of the sheet in lower case, or none. */
    BlackboardNames(List<Item> items, Set<String> usernames) throws IOException {
        this.usernames = usernames;
        this.stemsByFirstWord = items.stream()
                .map(item -> DownloadName.of(item.top()))
                .filter(name -> name.platform() == Platform.BLACKBOARD)
                .map(DownloadName::who)
                .collect(groupingBy(stem -> words(stem).get(0), toSet()));
        for (Item item : items) {
            if (isReceipt(item.name()) && Files.isRegularFile(item.file()) && Files.isReadable(item.file())) {
                readReceipt(item);
            }
        }
    }

    /** A student's own file has more after the date, so it cannot pass for a receipt. */
    private static boolean isReceipt(String name) {
        return name.matches(Pattern.quote(DownloadName.of(name).who()) + "_attempt_[\\d-]+\\.txt");
    }

    private void readReceipt(Item receipt) throws IOException {
        String stem = DownloadName.of(receipt.top()).who();
        try (InputStream text = Files.newInputStream(receipt.file())) {
            Matcher line = FIRST_LINE.matcher(new String(text.readNBytes(RECEIPT_BYTES), UTF_8));
            if (line.lookingAt() && stem.endsWith("_" + line.group(1))) {
                titlesOnReceipts.put(
                        stem, stem.substring(0, stem.length() - line.group(1).length()));
            }
        }
    }

    Sender senderOf(String stem) {
        List<String> titles = titlesOnReceipts.containsKey(stem)
                ? List.of(titlesOnReceipts.get(stem))
                : titlesOnReceipts.values().stream()
                        .distinct()
                        .filter(stem::startsWith)
                        .toList();
        if (titles.size() == 1) {
            String username = stem.substring(titles.get(0).length());
            return new Sender(username, username, false);
        }
        List<List<String>> kin = stemsByFirstWord.getOrDefault(words(stem).get(0), Set.of(stem)).stream()
                .map(BlackboardNames::words)
                .toList();
        int common = commonWords(kin);
        long most = IntStream.rangeClosed(1, common)
                .mapToLong(length -> known(kin, length))
                .max()
                .orElse(0);
        int[] best = IntStream.rangeClosed(1, common)
                .filter(length -> known(kin, length) == most)
                .toArray();
        String username = after(words(stem), best[best.length - 1]);
        return new Sender(username, best.length == 1 || most == 0 ? username : "", false);
    }

    /** A word belongs to the title if, in every stem, it is a number or another stem begins in the same way. */
    private static int commonWords(List<List<String>> stems) {
        int longest = stems.stream().mapToInt(List::size).min().orElseThrow() - 1;
        if (stems.size() == 1) {
            return stems.get(0).get(0).contains(" ") ? 1 : longest; // A title with spaces has no need of underscores.
        }
        int length = 1;
        while (length < longest && isTitleWord(stems, length)) {
            length++;
        }
        return length;
    }

    private static boolean isTitleWord(List<List<String>> stems, int index) {
        return stems.stream().collect(groupingBy(stem -> stem.subList(0, index + 1), counting())).entrySet().stream()
                .allMatch(start ->
                        start.getValue() > 1 || start.getKey().get(index).matches("\\d+"));
    }

    private long known(List<List<String>> stems, int titleLength) {
        return stems.stream()
                .filter(stem -> usernames.contains(after(stem, titleLength).toLowerCase(Locale.ROOT)))
                .count();
    }

    private static List<String> words(String stem) {
        return Splitter.on('_').splitToList(stem);
    }

    private static String after(List<String> words, int titleLength) {
        return String.join("_", words.subList(titleLength, words.size()));
    }
}
