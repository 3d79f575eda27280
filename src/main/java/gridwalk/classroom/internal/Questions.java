package gridwalk.classroom.internal;

import com.google.common.collect.Lists;
import gridwalk.exercise.internal.program.ProgramCell;
import java.util.ArrayList;
import java.util.List;

/** Finds the questions of a master that the teacher marks, and a student's answers to them. */
record Questions(List<Cell> master, List<Cell> release) {
    List<Question> all() {
        return master.stream()
                .filter(Cell::isMarkedByHand)
                .map(this::questionOf)
                .toList();
    }

    List<WrittenAnswer> answersIn(Notebook submission) {
        List<Cell> submitted = submission.cells();
        return master.stream()
                .filter(Cell::isMarkedByHand)
                .map(cell -> {
                    Cell place = answerCellOf(cell);
                    return new WrittenAnswer(questionOf(cell), textAt(place, submitted), place.isCode());
                })
                .toList();
    }

    /** A task has no place of its own to write in. It is about the answer above it. */
    private Cell answerCellOf(Cell marked) {
        return Lists.reverse(master.subList(0, marked.number())).stream()
                .filter(Cell::isAnswer)
                .findFirst()
                .orElse(marked);
    }

    private Question questionOf(Cell marked) {
        List<String> above = Lists.reverse(master.subList(0, marked.number() - 1)).stream()
                .takeWhile(cell ->
                        !cell.isCode() && !cell.isMarkedByHand() && cell.part().equals(marked.part()))
                .map(Cell::sourceWithPictures)
                .toList();
        String text = marked.isAnswer() ? String.join("\n\n", Lists.reverse(above)) : marked.source();
        return new Question(marked.gradeId(), marked.part(), marked.points(), text, modelIn(answerCellOf(marked)));
    }

    private static String modelIn(Cell cell) {
        if (!cell.isAnswer()) {
            return "";
        }
        return cell.isCode() ? SafeMarkdown.code(ProgramTask.withoutMarks(textOf(cell))) : textOf(cell);
    }

    /** The first line of a program's cell is not part of the file. */
    private static String textOf(Cell cell) {
        return ProgramCell.in(cell.source()).map(ProgramCell::source).orElseGet(cell::sourceWithPictures);
    }

    /** A written answer may run on into cells that the student added, or stand in one of those alone. */
    private String textAt(Cell place, List<Cell> submitted) {
        Cell stub = release.get(place.number() - 1);
        List<String> pieces = new ArrayList<>();
        boolean isInside = false;
        for (Cell cell : submitted) {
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
}
