package gridwalk.classroom.internal;

import com.google.common.collect.Lists;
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
        Cell model = answerCellOf(marked);
        return new Question(
                marked.gradeId(),
                marked.part(),
                marked.points(),
                text,
                model.isAnswer() ? model.sourceWithPictures() : "");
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
            if (isAnswer
                    && !cell.source().isBlank()
                    && !cell.source().strip().equals(stub.source().strip())) {
                pieces.add(cell.sourceWithPictures());
            }
        }
        return String.join("\n\n", pieces);
    }
}
