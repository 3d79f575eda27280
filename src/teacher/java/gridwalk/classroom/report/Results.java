package gridwalk.classroom.report;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import gridwalk.classroom.gradebook.Upload;
import gridwalk.classroom.grading.Grade;
import gridwalk.classroom.marking.HandMark;
import gridwalk.classroom.marking.MarkingBook;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.shared.OutputFolder;
import gridwalk.classroom.shared.Refusal;
import gridwalk.internal.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Adds the teacher's marks to the automatic ones, and writes every file that grading gives. */
public record Results(Path out, OutputFolder folder, Consumer<String> report) {
    /** At three bytes a character, this keeps a page's name within a file system's limit. */
    private static final int MAX_PAGE_NAME = 80;

    /** Returns whether every submission was graded. Each grade is fetched when it is needed, and then let go. */
    public boolean write(List<Assignment> assignments, List<Supplier<Grade>> automatic, Optional<Upload> upload)
            throws IOException, Refusal {
        Multiset<String> titles = HashMultiset.create(Lists.transform(automatic, grade -> title(grade.get())));
        Map<String, Map<String, HandMark>> handMarks = handMarks(assignments, automatic);
        List<Grade> grades = Lists.transform(automatic, stored -> {
            Grade grade = stored.get();
            return flaggedIfRepeated(
                    grade.with(grade.submission(), handMarks.getOrDefault(keyOf(grade), Map.of())), titles);
        });
        List<Upload.Mark> marks = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        ClassSummary summary = new ClassSummary();
        for (Grade grade : grades) {
            String page = "feedback/" + pageName(grade, taken) + ".html";
            folder.write(page, FeedbackPage.of(grade));
            summary.add(grade);
            OptionalDouble score = grade.isFinal() ? OptionalDouble.of(grade.score()) : OptionalDouble.empty();
            marks.add(new Upload.Mark(
                    grade.submission(), grade.assignment(), score, grade.maxScore(), out.resolve(page)));
        }
        folder.write("grades.csv", GradeSheet.of(grades));
        folder.write("summary.html", summary.html());
        report.accept("wrote " + out.resolve("grades.csv") + ", summary.html beside it, and a page for each in "
                + out.resolve("feedback"));
        if (upload.isPresent()) {
            upload.get().write(marks, folder, report);
        }
        long failed = grades.stream().filter(grade -> !grade.isGraded()).count();
        if (failed > 0) {
            report.accept("could not grade " + Words.count(failed, "submission")
                    + "; the notes say why, and the score is empty");
        }
        return failed == 0;
    }

    private Map<String, Map<String, HandMark>> handMarks(List<Assignment> assignments, List<Supplier<Grade>> grades)
            throws IOException, Refusal {
        ListMultimap<String, MarkingBook.Script> scripts = ArrayListMultimap.create();
        for (Supplier<Grade> stored : grades) {
            Grade grade = stored.get();
            if (!grade.answers().isEmpty()) {
                scripts.put(
                        grade.assignment(),
                        new MarkingBook.Script(keyOf(grade), grade.submission().student(), grade.answers()));
            }
        }
        Map<String, Map<String, HandMark>> marks = new HashMap<>();
        for (Assignment assignment : assignments) {
            if (scripts.containsKey(assignment.name())) {
                marks.putAll(MarkingBook.update(out, folder, assignment, scripts.get(assignment.name()), report));
            }
        }
        return marks;
    }

    private static String keyOf(Grade grade) {
        return grade.assignment() + "/" + grade.submission().name();
    }

    /** Two students may share a name, and one may hand in twice. Only the teacher can tell which. */
    private static Grade flaggedIfRepeated(Grade grade, Multiset<String> titles) {
        return grade.assignment().isEmpty() || titles.count(title(grade)) == 1
                ? grade
                : grade.withFlag(
                        "one of several under this name (" + grade.submission().name() + ")");
    }

    private static String title(Grade grade) {
        return (grade.submission().student() + " " + grade.assignment()).strip();
    }

    /** Returns a name that any system accepts, and that differs from those taken by more than its case. */
    private static String pageName(Grade grade, Set<String> taken) {
        String plain = title(grade).replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-").replaceAll("^-|-$", "");
        String stem = plain.isEmpty() ? "submission" : plain.replaceFirst("^(.{" + MAX_PAGE_NAME + "}).+", "$1");
        String name = stem;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + "-" + copy;
        }
        return name;
    }
}
