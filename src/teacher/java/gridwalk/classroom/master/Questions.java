package gridwalk.classroom.master;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.exercise.internal.program.ProgramCell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the questions of a master that the teacher marks, and a student's answers to them. */
record Questions(List<NotebookCell> master, List<NotebookCell> release) {
    /** A shorter line, such as the $$ of a formula, may begin one of the student's by chance. */
    private static final int MIN_SENTENCE = 12;

    List<Question> all() {
        return master.stream()
                .filter(NotebookCell::isMarkedByHand)
                .map(this::questionOf)
                .toList();
    }

    List<WrittenAnswer> answersIn(Notebook submission) {
        List<NotebookCell> submitted = submission.cells();
        return master.stream()
                .filter(NotebookCell::isMarkedByHand)
                .map(cell -> {
                    String text = textAt(answerCellOf(cell), submitted);
                    return new WrittenAnswer(questionOf(cell), text, typedAround(cell, submitted, text));
                })
                .toList();
    }

    /** An nbgrader task cell has no place for an answer, so it refers to the nearest answer cell above it. */
    private NotebookCell answerCellOf(NotebookCell marked) {
        return Lists.reverse(master.subList(0, marked.number())).stream()
                .filter(NotebookCell::isAnswer)
                .findFirst()
                .orElse(marked);
    }

    private Question questionOf(NotebookCell marked) {
        NotebookCell place = answerCellOf(marked);
        List<NotebookCell> asking = cellsAsking(marked);
        return new Question(
                marked.gradeId(),
                marked.part(),
                marked.points(),
                joined(asking),
                joined(Lists.transform(asking, this::handedOut)),
                modelIn(place),
                place.isCode());
    }

    /** A question is the text above its answer, back to its heading. A task cell is its own question. */
    private List<NotebookCell> cellsAsking(NotebookCell marked) {
        return marked.isAnswer()
                ? Lists.reverse(Lists.reverse(master.subList(0, marked.number() - 1)).stream()
                        .takeWhile(cell -> isText(cell) && cell.part().equals(marked.part()))
                        .toList())
                : List.of(marked);
    }

    private static boolean isText(NotebookCell cell) {
        return !cell.isCode() && !cell.isMarkedByHand();
    }

    private NotebookCell handedOut(NotebookCell cell) {
        return release.get(cell.number() - 1);
    }

    private static String joined(List<NotebookCell> cells) {
        return String.join("\n\n", Lists.transform(cells, NotebookCell::sourceWithPictures));
    }

    private static String modelIn(NotebookCell cell) {
        if (!cell.isAnswer()) {
            return "";
        }
        return cell.isCode() ? ProgramTask.withoutMarks(textOf(cell)) : textOf(cell);
    }

    /** The first line of a program's cell is not part of the file. */
    private static String textOf(NotebookCell cell) {
        return ProgramCell.in(cell.source()).map(ProgramCell::source).orElseGet(cell::sourceWithPictures);
    }

    /** A written answer may run on into cells that the student added, or stand in one of those alone. */
    private String textAt(NotebookCell place, List<NotebookCell> submitted) {
        NotebookCell stub = handedOut(place);
        List<String> pieces = new ArrayList<>();
        boolean isInside = false;
        for (NotebookCell cell : submitted) {
            boolean isAdded = release.stream().noneMatch(cell::isVersionOf);
            if (!isAdded) {
                isInside = !stub.isCode()
                        && (cell.isVersionOf(stub)
                                || (stub.number() > 1 && cell.isVersionOf(release.get(stub.number() - 2))));
            }
            boolean isAnswer = isAdded ? isInside : stub.isAnswer() && cell.isVersionOf(stub);
            String text = isAnswer ? textOf(cell) : "";
            if (!text.isBlank() && !text.strip().equals(textOf(stub).strip())) {
                pieces.add(text);
            }
        }
        return String.join("\n\n", pieces);
    }

    /** Returns what was typed into the question, between its cells, or into the text just below the answer. */
    private String typedAround(NotebookCell marked, List<NotebookCell> submitted, String answer) {
        List<NotebookCell> asking = Lists.transform(cellsAsking(marked), this::handedOut);
        Stream<NotebookCell> below = master.stream()
                .skip(marked.number())
                .limit(1)
                .filter(next -> isText(next) && !asksAQuestion(next))
                .map(this::handedOut);
        List<NotebookCell> around = Stream.concat(asking.stream(), below).toList();
        List<String> pieces = new ArrayList<>();
        boolean isAmongThem = false;
        for (NotebookCell cell : submitted) {
            boolean isAdded = release.stream().noneMatch(cell::isVersionOf);
            Predicate<NotebookCell> isOriginal =
                    original -> isAdded ? opensLike(cell, original) : cell.isVersionOf(original);
            if (!isAdded) {
                isAmongThem = asking.stream().anyMatch(isOriginal);
            }
            if ((isAdded && isAmongThem) || around.stream().anyMatch(isOriginal)) {
                String text = cell.sourceWithPictures();
                // A cell that was added next to the answer is a part of it already.
                pieces.add(
                        answer.contains(text)
                                ? ""
                                : withoutLinesOf(
                                        joined(around.stream()
                                                .filter(isOriginal)
                                                .toList()),
                                        text));
            }
        }
        return pieces.stream().filter(piece -> !piece.isEmpty()).collect(joining("\n\n"));
    }

    private boolean asksAQuestion(NotebookCell cell) {
        return master.stream()
                .filter(NotebookCell::isMarkedByHand)
                .anyMatch(marked -> cellsAsking(marked).contains(cell));
    }

    /** Some editors give every cell a new id, and then an edited one is known only by how it begins. */
    private static boolean opensLike(NotebookCell cell, NotebookCell original) {
        return original.source().strip().lines().limit(1).anyMatch(cell.source()::contains);
    }

    /** Each line of the teacher's is dropped once. A student may also type on at the end of one. */
    private static String withoutLinesOf(String original, String edited) {
        List<String> known = original.lines().map(String::strip).toList();
        List<String> unmet = new ArrayList<>(known);
        return edited.lines()
                .filter(line -> line.isBlank() || !unmet.remove(line.strip()))
                .map(line -> known.stream()
                        .filter(start -> start.length() >= MIN_SENTENCE && line.startsWith(start))
                        .findFirst()
                        .map(start -> line.substring(start.length()).strip())
                        .orElse(line))
                .collect(joining("\n"))
                .strip();
    }
}
