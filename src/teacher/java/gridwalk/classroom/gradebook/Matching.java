package gridwalk.classroom.gradebook;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import gridwalk.classroom.gradebook.Upload.Mark;
import gridwalk.classroom.platform.Platform;
import gridwalk.classroom.platform.Sender;
import gridwalk.classroom.shared.Refusal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Enters in a gradebook the marks that are certain, and keeps the reason for each of the others. */
final class Matching {
    /** A mark that was not entered. */
    record Miss(Mark mark, String reason) {}

    private final Gradebook book;
    private final Map<Sender, Roster.Match> matches = new HashMap<>();
    private final Multiset<Integer> claims = HashMultiset.create();
    private final List<Miss> misses = new ArrayList<>();
    private final Map<String, Mark> pages = new TreeMap<>();
    private int entered;

    Matching(Gradebook book, List<Mark> marks, Map<String, Column> columns) {
        this.book = book;
        Map<Sender, List<Mark>> bySender =
                marks.stream().collect(groupingBy(Mark::sender, LinkedHashMap::new, toList()));
        bySender.forEach((sender, own) -> {
            Mark first = own.get(0);
            if (!first.origin().isAnonymous() && !isFromElsewhere(first)) {
                Roster.Match match = book.roster().find(sender, first.origin());
                matches.put(sender, match);
                claims.addAll(match.rows());
            }
        });
        bySender.values().forEach(own -> enterAll(own, columns));
    }

    /** Returns whether the file came from another platform than the sheet, whose ids would mean other people. */
    private boolean isFromElsewhere(Mark mark) {
        Platform origin = mark.origin().platform();
        return origin != Platform.NONE && origin != book.platform();
    }

    private void enterAll(List<Mark> own, Map<String, Column> columns) {
        List<String> assignments = own.stream()
                .map(Mark::assignment)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        if (assignments.isEmpty()) {
            misses.add(new Miss(own.get(0), "nothing that could be graded"));
        }
        for (String assignment : assignments) {
            // A file that could not be read may be a later attempt at this assignment.
            List<Mark> attempts = own.stream()
                    .filter(mark -> mark.assignment().equals(assignment)
                            || mark.assignment().isEmpty())
                    .toList();
            try {
                Column column = columns.get(assignment);
                if (column == null) {
                    throw new Refusal("the sheet has no column that is certainly for " + assignment);
                }
                enter(last(attempts), column);
            } catch (Refusal doubt) {
                attempts.stream()
                        .filter(mark -> !mark.assignment().isEmpty())
                        .forEach(mark -> misses.add(new Miss(mark, doubt.reason())));
            }
        }
    }

    /** Returns the latest attempt. If their order is unknown, any will do as long as they all have the same score. */
    private static Mark last(List<Mark> attempts) throws Refusal {
        List<LocalDateTime> times =
                attempts.stream().flatMap(mark -> mark.origin().time().stream()).toList();
        List<Mark> last = attempts.stream()
                .filter(mark -> times.size() < attempts.size()
                        || mark.origin().time().equals(Optional.of(Collections.max(times))))
                .toList();
        if (last.stream().anyMatch(mark -> mark.assignment().isEmpty())) {
            throw new Refusal("a file that could not be graded may be the last attempt");
        }
        if (last.stream().map(Mark::score).distinct().count() > 1) {
            throw new Refusal("several attempts, and none is certainly the last");
        }
        return last.get(0);
    }

    private void enter(Mark mark, Column column) throws Refusal {
        List<Integer> rows = rowsOf(mark);
        double score =
                mark.score().orElseThrow(() -> new Refusal("no score yet: grading failed, or a part is unmarked"));
        for (int row : rows) {
            Optional<String> obstacle = book.enter(row, column, score * mark.scaleFor(column));
            if (obstacle.isPresent()) {
                misses.add(new Miss(mark, obstacle.get()));
            } else {
                entered++;
                book.feedbackName(row, mark.sender(), mark.submission().name())
                        .ifPresent(name -> pages.put(name, mark));
            }
        }
    }

    private List<Integer> rowsOf(Mark mark) throws Refusal {
        Roster.Match match = matches.get(mark.sender());
        if (isFromElsewhere(mark)) {
            throw new Refusal("the file is named as by " + mark.origin().platform() + ", but the sheet is from "
                    + book.platform());
        }
        if (mark.origin().isAnonymous()) {
            throw new Refusal("anonymous, and the sheet does not show Canvas's anonymous ids");
        }
        if (match == null || match.rows().isEmpty()) {
            throw new Refusal(
                    book.roster().hasNames()
                            ? "no row is certainly this student's"
                            : "no row found; export the sheet with names");
        }
        if (match.rows().size() > 1 && !match.isTeam()) {
            throw new Refusal(match.rows().size() + " rows could be this student's");
        }
        if (match.rows().stream().anyMatch(row -> claims.count(row) > 1)) {
            throw new Refusal("another student's work fits the same row");
        }
        return match.rows();
    }

    int entered() {
        return entered;
    }

    int rowsWithoutWork() {
        return book.roster().size() - claims.elementSet().size();
    }

    List<Miss> misses() {
        return misses;
    }

    /** Returns the marks whose pages the platform takes in a zip, by the name that it wants. */
    Map<String, Mark> pages() {
        return pages;
    }
}
