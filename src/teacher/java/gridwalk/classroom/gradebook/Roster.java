package gridwalk.classroom.gradebook;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import gridwalk.classroom.gradebook.SheetFile.Row;
import gridwalk.classroom.platform.DownloadName;
import gridwalk.classroom.platform.Platform;
import gridwalk.classroom.platform.Sender;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Says which row of a sheet is whose. Rows count students, from 0. */
public final class Roster {
    /** The rows that may be a sender's. More than one is ambiguous, unless they are a team's. */
    public record Match(List<Integer> rows, boolean isTeam) {}

    private final SheetLayout layout;
    private final List<String> ids;
    private final List<List<String>> names;

    Roster(SheetLayout layout) {
        this.layout = layout;
        this.ids = layout.students().stream().map(row -> idIn(row, layout)).toList();
        this.names = layout.students().stream()
                .map(row -> Names.ofPerson(layout.names().stream().map(row::get).collect(joining(" "))))
                .toList();
    }

    private static String idIn(Row row, SheetLayout layout) {
        String id = row.get(layout.id());
        return layout.platform() == Platform.MOODLE ? id.replaceAll("\\D", "") : id.toLowerCase(Locale.ROOT);
    }

    public int size() {
        return ids.size();
    }

    public boolean hasNames() {
        return !layout.names().isEmpty();
    }

    /** Returns the students' ids, in lower case. */
    public Set<String> ids() {
        return Set.copyOf(ids);
    }

    String idOf(int row) {
        return ids.get(row);
    }

    /** Goes by the id in a platform's download, and otherwise by a login or the whole name. */
    public Match find(Sender sender, DownloadName origin) {
        return switch (origin.platform()) {
            case CANVAS, BLACKBOARD -> new Match(byId(sender), false);
            case MOODLE -> participantOrTeam(sender, origin.who());
            case BRIGHTSPACE -> new Match(byNameOrLoginInIt(sender), false); // The sheet lacks the download's id.
            case NONE -> {
                boolean hasLogins = !sender.id().isEmpty() && !layout.logins().isEmpty();
                yield new Match(hasLogins ? where(row -> hasLogin(row, sender.id())) : byName(sender), false);
            }
        };
    }

    /** Moodle names a team's work by the group's id, which may also be some participant's. So an id alone is no match. */
    private Match participantOrTeam(Sender sender, String who) {
        List<Integer> participant = byId(sender);
        List<String> name = Names.ofPerson(who);
        if (participant.stream().anyMatch(row -> names.get(row).equals(name))) {
            return new Match(participant, false);
        }
        // The group is in one of the columns between the name and the mark.
        for (int column = layout.columns().get(0).index() - 1; column >= 2; column--) {
            Match team = team(who, column);
            if (!team.rows().isEmpty()) {
                return team;
            }
        }
        boolean isBlind = !who.equals(sender.student());
        return new Match(
                participant.stream()
                        .filter(row -> isBlind || mayBeCalled(row, who))
                        .toList(),
                false);
    }

    /** Two groups whose names differ only in punctuation cannot be told apart, so they are no team. */
    private Match team(String who, int column) {
        List<Integer> rows = where(row -> Names.areSame(DownloadName.unescaped(cell(row, column)), who));
        return new Match(
                rows, rows.stream().map(row -> cell(row, column)).distinct().count() == 1);
    }

    /** A download may add a username to the name. Under blind marking it has the word that stands before each id. */
    private boolean mayBeCalled(int row, String who) {
        return (!names.get(row).isEmpty() && Names.ofPerson(who).containsAll(names.get(row)))
                || Names.areSame(cell(row, layout.id()).replaceAll("\\d", ""), who);
    }

    /** Some Brightspace sites put the school's id or a username in the name, beside all or a part of the real one. */
    private List<Integer> byNameOrLoginInIt(Sender sender) {
        List<Integer> named = byName(sender);
        List<String> words = Splitter.onPattern("[\\s,()]").omitEmptyStrings().splitToList(sender.student());
        return named.isEmpty()
                ? where(row -> words.stream().anyMatch(word -> hasLogin(row, word) && fitsRest(row, words, word)))
                : named;
    }

    /** A login must have a digit, since a student's first name may be another's username. */
    private boolean fitsRest(int row, List<String> words, String login) {
        String rest = words.stream().filter(word -> !word.equals(login)).collect(joining(" "));
        return login.matches(".*\\d.*") && (!hasNames() || names.get(row).containsAll(Names.ofPerson(rest)));
    }

    private List<Integer> byId(Sender sender) {
        return where(row -> !sender.id().isEmpty() && ids.get(row).equalsIgnoreCase(sender.id()));
    }

    private List<Integer> byName(Sender sender) {
        List<String> name = Names.ofPerson(sender.student());
        return where(row -> (!name.isEmpty() && names.get(row).equals(name)) || hasLogin(row, sender.student()));
    }

    /** Brightspace writes a # before a login. */
    private boolean hasLogin(int row, String login) {
        return !login.isEmpty()
                && layout.logins().stream()
                        .map(column -> cell(row, column))
                        .anyMatch(text -> text.equalsIgnoreCase(login) || text.equalsIgnoreCase("#" + login));
    }

    private String cell(int row, int column) {
        return layout.students().get(row).get(column);
    }

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, size()).filter(test).boxed().toList();
    }
}
