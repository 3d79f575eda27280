package gridwalk.classroom.master;

import com.google.gson.JsonObject;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.Json;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.classroom.shared.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a master's <em>marks</em>, first lines such as "// Hidden check: 2 points", into nbgrader's metadata. */
public final class Markup {
    private static final String SOLUTION = "BEGIN SOLUTION";
    private static final String HIDDEN = "BEGIN HIDDEN TESTS";
    private static final Pattern CHECK = Pattern.compile("(?i)//\\s*(visible|hidden)\\s+(?:check|test)\\b.*");
    private static final Pattern BY_HAND =
            Pattern.compile("(?i)[#*_\\s]*(written answer|marked by hand)\\b[*_\\s]*[:(].*");
    private static final Pattern POINTS =
            Pattern.compile("(?i)[:(][*_\\s]*(\\d+(?:[.,]\\d+)?)\\s*(?:points?|pts?|marks?)\\b");

    /** Matches a line that looks like a mark, even in the wrong kind of cell or with a word misspelt or missing. */
    private static final Pattern LIKE_A_MARK = Pattern.compile("(?i)\\s*(?:/[/*]+\\s*)?[*_]*"
            + "(?:(?:visible|hidden|written)\\s+\\w+(?: of \\w+)?|(?:\\w+\\s+)?(?:check|test|answer|by hand))[*_\\s]*"
            + POINTS + ".*");

    private static final Pattern REMARK = Pattern.compile("(?i)written answer: (?!.*(?:\\d|point|mark))\\w.*");

    /** Matches a region that students do not get. */
    private static final Pattern PRIVATE = Pattern.compile("(?s)BEGIN (SOLUTION|HIDDEN TESTS|MARK SCHEME).*?END \\1");

    private Markup() {}

    /** Returns a copy of a master in nbgrader's form, stamped with the name of its assignment. */
    public static Notebook toMaster(Notebook typed, String assignment) throws Refusal {
        Notebook master = typed.stamped(assignment);
        translate(master.cells());
        return master;
    }

    /** Changes the cells in place. One that has the metadata already is left as it is. */
    private static void translate(List<NotebookCell> cells) throws Refusal {
        boolean isAllPlain = cells.stream().allMatch(cell -> cell.gradeId().isEmpty());
        for (NotebookCell cell : cells) {
            if (cell.gradeId().isEmpty() && cell.json() instanceof JsonObject json) {
                translate(cell, json, isAllPlain);
            }
        }
        Map<String, NotebookCell> byId = new HashMap<>();
        for (NotebookCell cell : cells) {
            requireSoundRegion(cell, SOLUTION, cell.isAnswer(), "an answer");
            requireSoundRegion(
                    cell,
                    HIDDEN,
                    cell.asCode().role() == CodeCell.Role.CHECK,
                    "a check, whose first line is like \"// Hidden check: 2 points\"");
            requireNoNearMiss(cell, cells);
            NotebookCell twin = cell.gradeId().isEmpty() ? null : byId.putIfAbsent(cell.gradeId(), cell);
            if (twin != null) {
                throw new Refusal(twin + " and " + cell + " both have the id \"" + cell.gradeId()
                        + "\", as a copied cell does, but each needs its own; type its text into a new cell");
            }
        }
    }

    private static void translate(NotebookCell cell, JsonObject json, boolean isAllPlain) throws Refusal {
        String source = cell.source().strip();
        String firstLine = source.lines().findFirst().orElse("");
        Matcher check = CHECK.matcher(firstLine);
        Matcher byHand = BY_HAND.matcher(firstLine);
        // In a master with metadata, such words without points may be only a remark, unless they promise to hide.
        boolean mayBeMark = isAllPlain || POINTS.matcher(firstLine).find();
        boolean isHidden = check.matches() && check.group(1).equalsIgnoreCase("hidden");
        boolean isCheck = cell.isCode() && check.matches() && (mayBeMark || isHidden);
        boolean isByHand = !cell.isCode() && byHand.matches() && mayBeMark;
        if (isAllPlain || cell.isCode()) {
            requireNoStrayMark(cell, source.lines().skip(isCheck || isByHand ? 1 : 0));
        }
        if (isCheck) {
            mark(cell, json, "grade", "locked").addProperty("points", points(cell, firstLine));
            if (isHidden && !source.contains(HIDDEN)) {
                json.addProperty(
                        "source",
                        firstLine + "\n// " + HIDDEN + source.substring(firstLine.length()) + "\n// END HIDDEN TESTS");
            }
        } else if (cell.isCode() && source.contains(SOLUTION)) {
            mark(cell, json, "solution");
        } else if (cell.isCode() && isAllPlain && !source.isEmpty()) {
            mark(cell, json, "locked");
        } else if (isByHand) {
            JsonObject settings = byHand.group(1).equalsIgnoreCase("written answer")
                    ? mark(cell, json, "grade", "solution")
                    : mark(cell, json, "task", "locked");
            settings.addProperty("points", points(cell, firstLine));
        }
    }

    /** A mark that went unnoticed would hand out the hidden check or the model answer below it. */
    private static void requireNoStrayMark(NotebookCell cell, Stream<String> lines) throws Refusal {
        Optional<String> stray = lines.filter(LIKE_A_MARK.asMatchPredicate()).findFirst();
        if (stray.isPresent()) {
            throw noMark(cell, stray.get());
        }
    }

    /** Reads only the lines that students would get, since a model answer may say anything about points. */
    private static void requireNoNearMiss(NotebookCell cell, List<NotebookCell> cells) throws Refusal {
        String source = cell.source();
        if (source.contains(HIDDEN) || (cell.isAnswer() && !source.contains(SOLUTION))) {
            return;
        }
        boolean hasRole =
                cell.isAnswer() || cell.isMarkedByHand() || cell.asCode().role() == CodeCell.Role.CHECK;
        boolean isQuestion =
                cells.stream().skip(cell.number()).limit(1).anyMatch(next -> next.isAnswer() && next.isMarkedByHand());
        List<String> lines =
                PRIVATE.matcher(source).replaceAll("").strip().lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            boolean isFirst = index == 0 && !hasRole;
            boolean isNear =
                    cell.isCode() ? NearMiss.isInCode(line, isFirst) : NearMiss.isInText(line, isFirst, isQuestion);
            if (isNear && !(index == 0 && isKeptPromise(cell, line))) {
                throw noMark(cell, line);
            }
        }
    }

    /** Returns whether a first line is the cell's real mark, or a remark that a master with metadata may make. */
    private static boolean isKeptPromise(NotebookCell cell, String line) {
        Matcher check = CHECK.matcher(line);
        return cell.isCode()
                ? check.matches() && check.group(1).equalsIgnoreCase("visible")
                : cell.isMarkedByHand() || REMARK.matcher(line).matches();
    }

    private static Refusal noMark(NotebookCell cell, String line) {
        return new Refusal(cell + " has the line \"" + line.strip() + "\", which hides nothing from students. A mark"
                + " must be the first line of its own cell, and read like \"// Hidden check: 2 points\" or"
                + " \"// Visible check: 1 point\" in a code cell, or \"Written answer: 2 points\" or \"Marked by hand:"
                + " 2 points\" in a Markdown cell. A solution stands between // BEGIN SOLUTION and // END SOLUTION");
    }

    /** Uses the cell's own id as its {@code grade_id}. That outlasts edits and moves, so old handouts still match. */
    private static JsonObject mark(NotebookCell cell, JsonObject json, String... flags) {
        JsonObject settings = new JsonObject();
        for (String flag : List.of("grade", "solution", "locked", "task")) {
            settings.addProperty(flag, List.of(flags).contains(flag));
        }
        settings.addProperty("grade_id", cell.editorsId().isEmpty() ? "cell-" + cell.number() : cell.editorsId());
        settings.addProperty("schema_version", 3);
        Json.child(json, "metadata").add("nbgrader", settings);
        return settings;
    }

    private static double points(NotebookCell cell, String firstLine) throws Refusal {
        Matcher points = POINTS.matcher(firstLine);
        if (!points.find()) {
            throw new Refusal(cell + " does not say what it is worth; end its first line like \": 2 points\"");
        }
        return Double.parseDouble(points.group(1).replace(',', '.'));
    }

    /** A region that is left open, or is in the wrong kind of cell, would be handed out. */
    private static void requireSoundRegion(NotebookCell cell, String begin, boolean isAllowed, String where)
            throws Refusal {
        String end = begin.replace("BEGIN", "END");
        String order = cell.source()
                .lines()
                .map(line -> line.contains(begin) ? "(" : line.contains(end) ? ")" : "")
                .collect(Collectors.joining());
        if (!order.matches("(\\(\\))*")) {
            throw new Refusal(cell + " needs one " + end + " after each " + begin + ", and none without one");
        }
        if (order.contains("(") && !isAllowed) {
            throw new Refusal(cell + " has " + begin + ", which belongs only in " + where);
        }
    }
}
