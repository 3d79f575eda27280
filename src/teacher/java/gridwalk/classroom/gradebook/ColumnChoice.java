package gridwalk.classroom.gradebook;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import gridwalk.classroom.gradebook.Upload.Mark;
import gridwalk.classroom.platform.DownloadName;
import gridwalk.classroom.platform.Platform;
import gridwalk.classroom.shared.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Decides which column of a sheet takes which assignment, and refuses where that would be a guess.
 *
 * @param columns the one that the teacher named, or else all of the sheet's
 * @param assignment the one that the teacher named
 */
record ColumnChoice(List<Column> columns, Optional<String> assignment) {
    /** Reads the value of {@code --column}, which is {@code COLUMN} or {@code ASSIGNMENT=COLUMN}. */
    static ColumnChoice of(List<Column> columns, Optional<String> option) throws Refusal {
        if (option.isEmpty()) {
            return new ColumnChoice(columns, Optional.empty());
        }
        String text = option.get();
        int equals = called(columns, text).isEmpty() ? text.indexOf('=') : -1;
        List<Column> named = called(columns, text.substring(equals + 1));
        if (named.size() != 1) {
            throw new Refusal("--column " + text + ", but it must name exactly one of these:" + listOf(columns));
        }
        return new ColumnChoice(named, equals < 0 ? Optional.empty() : Optional.of(text.substring(0, equals)));
    }

    /** Returns the column of each assignment that has one. */
    Map<String, Column> choose(List<Mark> marks) throws Refusal {
        List<Mark> work =
                marks.stream().filter(mark -> !mark.assignment().isEmpty()).toList();
        Map<String, Long> counts = work.stream().collect(groupingBy(Mark::assignment, TreeMap::new, counting()));
        if (assignment.isPresent()) {
            if (!counts.containsKey(assignment.get())) {
                throw new Refusal("--column names " + assignment.get() + ", but the batch holds " + counts.keySet());
            }
            return Map.of(assignment.get(), columns.get(0));
        }
        Map<String, Column> byName = new TreeMap<>();
        for (String name : counts.keySet()) {
            only(called(columns, name)).ifPresent(column -> byName.put(name, column));
        }
        if (!byName.isEmpty() || work.isEmpty()) {
            return byName;
        }
        Column column = only(columns)
                .or(() -> only(columns.stream()
                        .filter(each -> isTitleOfDownload(each, work))
                        .toList()))
                .orElseThrow(
                        () -> new Refusal("the marks are in grades.csv, but the sheet has several columns for them."
                                + " Run again with --column and one of these:" + listOf(columns)));
        return Map.of(mainAssignment(work, counts, column), column);
    }

    /**
     * Returns the assignment that most students handed in, since a few may send the wrong one. It refuses if any
     * student sent two, since either may then be the one meant.
     */
    private static String mainAssignment(List<Mark> work, Map<String, Long> counts, Column column) throws Refusal {
        long students = work.stream().map(Mark::sender).distinct().count();
        long pairs = work.stream()
                .map(mark -> List.of(mark.sender(), mark.assignment()))
                .distinct()
                .count();
        return counts.entrySet().stream()
                .filter(count -> pairs == students && 2 * count.getValue() > work.size())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow(() -> new Refusal("the marks are in grades.csv, but they are for several assignments."
                        + " Run again with one of these:"
                        + counts.keySet().stream()
                                .map(name -> "\n  --column '" + name + "=" + column.header() + "'")
                                .collect(joining())));
    }

    /** Blackboard begins each file's name with the title of its column. */
    private static boolean isTitleOfDownload(Column column, List<Mark> work) {
        return work.stream().map(Mark::submission).allMatch(submission -> {
            DownloadName name = DownloadName.of(submission.name());
            return name.platform() == Platform.BLACKBOARD
                    && name.who().equals(column.title() + "_" + submission.student());
        });
    }

    private static List<Column> called(List<Column> columns, String name) {
        return columns.stream().filter(column -> column.isCalled(name)).toList();
    }

    private static Optional<Column> only(List<Column> columns) {
        return columns.size() == 1 ? Optional.of(columns.get(0)) : Optional.empty();
    }

    private static String listOf(List<Column> columns) {
        return columns.stream().map(column -> "\n  " + column.header()).collect(joining());
    }
}
