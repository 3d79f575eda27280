package gridwalk.classroom.platform;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out who sent each item of a download. Some file names can be parsed only by comparing them all. */
public final class Senders {
    private final BlackboardNames blackboard;
    private final boolean isBlind;

    private Senders(List<Item> items, Set<String> usernames) throws IOException {
        this.blackboard = new BlackboardNames(items, usernames);
        this.isBlind = isBlind(items);
    }

    /** Returns each sender's items. A sheet's {@code usernames}, in lower case, help to read Blackboard's names. */
    public static Map<Sender, List<Item>> sort(List<Item> items, Set<String> usernames) throws IOException {
        Senders senders = new Senders(items, usernames);
        Map<String, List<Sender>> listed = new HashMap<>();
        for (Item item : items) {
            if (GradescopeExport.isMetadata(item)) {
                listed.putAll(GradescopeExport.senders(item.file()));
            }
        }
        Map<Sender, List<Item>> sorted = new LinkedHashMap<>();
        for (List<Item> entry : items.stream()
                .filter(item -> !GradescopeExport.isMetadata(item))
                .collect(groupingBy(Item::top, LinkedHashMap::new, toList()))
                .values()) {
            Item first = entry.get(0);
            for (Sender sender : listed.getOrDefault(first.top(), List.of(senders.of(first)))) {
                sorted.computeIfAbsent(sender, key -> new ArrayList<>()).addAll(entry);
            }
        }
        return sorted;
    }

    private Sender of(Item item) {
        DownloadName name = DownloadName.of(item.top());
        return switch (name.platform()) {
            case BLACKBOARD -> blackboard.senderOf(name.who());
            case MOODLE -> new Sender(isBlind ? name.who() + " " + name.id() : name.who(), name.id(), false);
            case CANVAS, BRIGHTSPACE -> new Sender(name.who(), name.id(), name.isLate());
            case NONE -> {
                boolean isFile = item.isLoose() || Item.isZip(item.top());
                yield new Sender(isFile ? item.top().replaceFirst("(\\.ipynb)?\\.\\w+$", "") : item.top(), "", false);
            }
        };
    }

    /** Under blind marking Moodle calls everyone by one word, in the teacher's language. */
    private static boolean isBlind(List<Item> items) {
        List<DownloadName> names = items.stream()
                .map(item -> DownloadName.of(item.top()))
                .filter(name -> name.platform() == Platform.MOODLE)
                .distinct()
                .toList();
        List<String> words = names.stream().map(DownloadName::who).distinct().toList();
        return words.equals(List.of("Participant"))
                || (names.size() > 1 && words.size() == 1 && !words.get(0).contains(" "));
    }
}
