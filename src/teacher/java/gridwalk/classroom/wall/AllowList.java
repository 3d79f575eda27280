package gridwalk.classroom.wall;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimap;
import java.util.List;
import java.util.stream.Stream;

/** The classes and members that a submission may use. allowed.txt has them, and says how they are written. */
public final class AllowList {
    private static final String EVERY_MEMBER = "*";

    /** The members of each class or package, and of each that is left out, whose name begins with a minus. */
    private static final Multimap<String, String> MEMBERS = read();

    private final List<String> further;

    /** Takes the packages and classes that a master allows besides. They are allowed whole. */
    public AllowList(List<String> further) {
        this.further = further;
    }

    private static Multimap<String, String> read() {
        Multimap<String, String> members = HashMultimap.create();
        WallFiles.text("allowed.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(Splitter.onPattern(":? ")::splitToList)
                .forEach(words -> members.putAll(
                        words.get(0), words.size() == 1 ? List.of(EVERY_MEMBER) : words.subList(1, words.size())));
        return members;
    }

    boolean allows(Class<?> type, String member) {
        String outermost = type.getName().replaceFirst("\\$.*", "");
        String itsPackage = type.getPackageName() + ".*";
        boolean isListed = has(outermost, member)
                || has(itsPackage, member)
                || (type.getEnclosingClass() != null && type.isEnum() && MEMBERS.containsKey(outermost))
                || (Throwable.class.isAssignableFrom(type) && outermost.startsWith("java."));
        return (isListed && !has("-" + outermost, member))
                || Stream.of(outermost, itsPackage).anyMatch(further::contains);
    }

    private static boolean has(String name, String member) {
        return MEMBERS.containsEntry(name, EVERY_MEMBER) || MEMBERS.containsEntry(name, member);
    }
}
