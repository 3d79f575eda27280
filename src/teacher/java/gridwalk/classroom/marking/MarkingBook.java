package gridwalk.classroom.marking;

import gridwalk.classroom.marking.MarkingPage.Entry;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.master.Question;
import gridwalk.classroom.master.WrittenAnswer;
import gridwalk.classroom.shared.OutputFolder;
import gridwalk.classroom.shared.Refusal;
import gridwalk.classroom.shared.Scores;
import gridwalk.internal.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The pages on which a teacher marks an assignment's written answers. They are the only record of those marks. */
public final class MarkingBook {
    /**
     * One submission's written answers.
     *
     * @param key names the submission, the same in every run
     */
    public record Script(String key, String student, List<WrittenAnswer> answers) {}

    private final Path directory;
    private final PastedPictures pictures;
    private final Consumer<String> report;
    private final Map<String, Map<String, HandMark>> marks = new HashMap<>();

    private MarkingBook(Path directory, PastedPictures pictures, Consumer<String> report) {
        this.directory = directory;
        this.pictures = pictures;
        this.report = report;
    }

    /** Brings the pages up to date, and returns the marks given so far, by script and then by question. */
    public static Map<String, Map<String, HandMark>> update(
            Path out, OutputFolder folder, Assignment assignment, List<Script> scripts, Consumer<String> report)
            throws IOException, Refusal {
        String place = "marking/" + assignment.name();
        MarkingBook book = new MarkingBook(out.resolve(place), new PastedPictures(folder, place), report);
        Map<String, MarkingPage> pages = book.pagesByQuestion();
        List<Question> questions = scripts.stream()
                .flatMap(script -> script.answers().stream())
                .map(WrittenAnswer::question)
                .toList();
        for (Question question : new LinkedHashSet<>(questions)) {
            MarkingPage page = pages.getOrDefault(question.id(), book.blankPage(question));
            book.update(page, question, scripts);
            page.saveIn(folder, place);
        }
        int answers = questions.size();
        int marked = book.marks.values().stream().mapToInt(Map::size).sum();
        if (marked < answers) {
            report.accept(assignment.name() + ": " + Words.count(answers - marked, "answer")
                    + " to mark by hand; open the pages with: ./run mark " + out);
        }
        return book.marks;
    }

    private Map<String, MarkingPage> pagesByQuestion() throws IOException, Refusal {
        Map<String, MarkingPage> pages = new HashMap<>();
        try (Stream<Path> files = Files.list(Files.createDirectories(directory))) {
            for (Path file : files.filter(MarkingBook::isNotebook).sorted().toList()) {
                MarkingPage page = MarkingPage.read(file);
                MarkingPage twin = page.questionId().isEmpty() ? null : pages.putIfAbsent(page.questionId(), page);
                if (twin != null) {
                    throw new Refusal(file + " and " + twin.fileName() + " are pages for the same question,"
                            + " but only one can hold its marks; move the other out of that folder");
                }
            }
        }
        return pages;
    }

    private static boolean isNotebook(Path file) {
        return String.valueOf(file.getFileName()).matches("[^.].*\\.ipynb");
    }

    private MarkingPage blankPage(Question question) {
        String stem = Words.shortened(question.title(), 60)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        String name = stem;
        for (int copy = 2; name.isEmpty() || Files.exists(directory.resolve(name + ".ipynb")); copy++) {
            name = stem + "_" + copy;
        }
        return MarkingPage.blank(name + ".ipynb", question);
    }

    private void update(MarkingPage page, Question question, List<Script> scripts) throws IOException {
        String heading = question.text().contains("# " + question.title()) ? "" : "## " + question.title() + "\n\n";
        page.showQuestion(pictures.linkedFrom(
                """
                %s

                %s## How to mark

                Under each answer, type from 0 to %s after `Points:`, and anything for the student after `Comment:`. \
                Save, and run `./run grade` again to add up.""".formatted(heading + question.text(), modelAnswerTo(question), Scores.format(question.points()))));
        Map<Entry, List<MarkBox>> boxes = page.boxes();
        for (Script script : scripts) {
            WrittenAnswer answer = script.answers().stream()
                    .filter(each -> each.question().id().equals(question.id()))
                    .findFirst()
                    .orElse(null);
            if (answer == null) { // Only some students have output for the teacher to read.
                continue;
            }
            Entry entry = Entry.of(script, answer);
            Optional<List<MarkBox>> typed = boxesOf(entry, boxes);
            if (typed.isEmpty()) {
                page.add(entry, shown(entry, answer, boxes.keySet().stream().anyMatch(entry::hasAuthorOf)));
            }
            try {
                markOf(answer, typed.orElse(List.of()), isAnotherMarked(entry, boxes))
                        .ifPresent(mark -> marks.computeIfAbsent(script.key(), unused -> new HashMap<>())
                                .put(question.id(), mark));
            } catch (Refusal unclear) {
                report.accept("WARNING: " + script.student() + " is unmarked in " + directory.resolve(page.fileName())
                        + ": " + unclear.reason());
            }
        }
    }

    private static String modelAnswerTo(Question question) {
        String model = question.modelAnswer();
        return model.isEmpty()
                ? ""
                : "## Model answer\n\n" + (question.isCode() ? SafeMarkdown.code(model) : model) + "\n\n";
    }

    /** Returns what is typed under this very text by this author, if that text is on the page. */
    private static Optional<List<MarkBox>> boxesOf(Entry entry, Map<Entry, List<MarkBox>> boxes) {
        return Optional.ofNullable(boxes.get(entry))
                .or(() -> boxes.keySet().stream()
                        .filter(other ->
                                other.hasAuthorOf(entry) && other.digest().equals(entry.digest()))
                        .findFirst()
                        .map(boxes::get));
    }

    private static boolean isAnotherMarked(Entry entry, Map<Entry, List<MarkBox>> boxes) {
        return boxes.entrySet().stream()
                .anyMatch(other ->
                        other.getKey().hasAuthorOf(entry) && !other.getValue().isEmpty());
    }

    private static Optional<HandMark> markOf(WrittenAnswer answer, List<MarkBox> typed, boolean isAnotherMarked)
            throws Refusal {
        if (typed.stream().distinct().count() > 1) {
            throw new Refusal("the boxes under the answer differ; empty all but one");
        }
        if (!typed.isEmpty()) {
            return Optional.of(typed.get(0).mark(answer.question().points()));
        }
        if (isAnotherMarked) {
            throw new Refusal("you marked another answer under this name, and this one differs from it");
        }
        return answer.isBlank() ? Optional.of(new HandMark(0, "")) : Optional.empty();
    }

    private String shown(Entry entry, WrittenAnswer answer, boolean isSecond) throws IOException {
        String heading = "## " + SafeMarkdown.name(entry.student()) + (isSecond ? " (another answer)" : "") + "\n\n";
        if (answer.isBlank()) {
            return heading + "*No answer was found. It gets 0 unless you type a mark.*";
        }
        String misplaced = answer.misplaced().isEmpty()
                ? ""
                : "*Typed in or beside the question's cell:*\n\n" + prose(answer.misplaced()) + "\n\n";
        if (answer.text().isEmpty()) {
            return heading + misplaced.strip();
        }
        return heading
                + (misplaced.isEmpty() ? "" : misplaced + "*In the answer's cell:*\n\n")
                + (answer.question().isCode() ? SafeMarkdown.code(answer.text()) : prose(answer.text()));
    }

    private String prose(String text) throws IOException {
        return SafeMarkdown.prose(pictures.linkedFrom(text));
    }
}
