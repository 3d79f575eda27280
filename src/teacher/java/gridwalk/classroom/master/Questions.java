package gridwalk.classroom.master;

import com.google.common.collect.Lists;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.exercise.internal.program.ProgramCell;
import java.util.ArrayList;
import java.util.List;

/** Finds the questions of a master that the teacher marks, and a student's answers to them. */
record Questions(List<NotebookCell> master, List<NotebookCell> release) {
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
                .map(cell -> new WrittenAnswer(questionOf(cell), textAt(answerCellOf(cell), submitted)))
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
        List<String> above = Lists.reverse(master.subList(0, marked.number() - 1)).stream()
                .takeWhile(cell ->
                        !cell.isCode() && !cell.isMarkedByHand() && cell.part().equals(marked.part()))
                .map(NotebookCell::sourceWithPictures)
                .toList();
        String text = marked.isAnswer() ? String.join("\n\n", Lists.reverse(above)) : marked.source();
        NotebookCell place = answerCellOf(marked);
        return new Question(marked.gradeId(), marked.part(), marked.points(), text, modelIn(place), place.isCode());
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
        NotebookCell stub = release.get(place.number() - 1);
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
}
