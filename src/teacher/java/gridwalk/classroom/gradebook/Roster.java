package gridwalk.classroom.gradebook;

import static java.util.stream.Collectors.joining;

import gridwalk.classroom.gradebook.SheetFile.Row;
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
    public Match find(Sender sender, Platform origin) {
        return switch (origin) {
            case CANVAS, BLACKBOARD -> new Match(byId(sender), false);
            case MOODLE -> participantOrTeam(sender);
            case BRIGHTSPACE -> new Match(byName(sender), false); // Its download and its sheet have no id in common.
            case NONE -> {
                boolean hasLogins = !sender.id().isEmpty() && !layout.logins().isEmpty();
                yield new Match(hasLogins ? where(row -> hasLogin(row, sender.id())) : byName(sender), false);
            }
        };
    }

    /** Moodle names a team's work by the group's id, which may also be some participant's. */
    private Match participantOrTeam(Sender sender) {
        List<Integer> participant = byId(sender);
        if (participant.stream().anyMatch(row -> names.get(row).equals(Names.ofPerson(sender.student())))) {
            return new Match(participant, false);
        }
        List<Integer> team = where(row -> isInTeam(row, sender.student()));
        return team.isEmpty() ? new Match(participant, false) : new Match(team, true);
    }

    /** The group is in one of the columns between the name and the mark. */
    private boolean isInTeam(int row, String team) {
        return IntStream.range(2, layout.columns().get(0).index())
                .anyMatch(column -> Names.areSame(cell(row, column), team));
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
