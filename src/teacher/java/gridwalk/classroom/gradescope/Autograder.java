package gridwalk.classroom.gradescope;

import static java.util.stream.Collectors.joining;

import gridwalk.classroom.grading.CellRunner;
import gridwalk.classroom.grading.Grade;
import gridwalk.classroom.grading.Grader;
import gridwalk.classroom.grading.Inbox;
import gridwalk.classroom.grading.Submission;
import gridwalk.classroom.grading.Work;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.master.Masters;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What runs on Gradescope: grades one student's files for the one assignment there is. */
public record Autograder(List<Path> masterFolders, CellRunner runner) {
    /** Writes no results if grading itself fails, since any score would count against the student. */
    public void run(Path submitted, Path results) throws IOException, Refusal {
        Masters masters = Masters.read(masterFolders);
        if (!masters.faults().isEmpty()) {
            throw new IOException(String.join("\n", masters.faults().values()));
        }
        Assignment assignment = masters.assignments().get(0);
        try (Inbox inbox = Inbox.open(submitted)) {
            Files.writeString(results, resultsOf(inbox, assignment).toJson());
        }
    }

    private GradescopeResults resultsOf(Inbox inbox, Assignment assignment) throws IOException {
        Submission work;
        try {
            work = theWorkIn(inbox, assignment);
        } catch (Refusal fault) {
            return GradescopeResults.ofNothingToGrade(fault.reason());
        }
        Grade grade = new Grader(List.of(assignment), runner).grade(work);
        if (!grade.isGraded()) {
            throw new IOException(String.join("; ", grade.flags()));
        }
        grade.flags().forEach(System.err::println); // Only the teacher sees an autograder's own output.
        return GradescopeResults.of(grade);
    }

    /** The student reads a refusal at once and can hand in again, so nothing is guessed. */
    private static Submission theWorkIn(Inbox inbox, Assignment assignment) throws IOException, Refusal {
        List<Submission> works = new ArrayList<>();
        List<String> faults = new ArrayList<>(List.of("No file is an answer to " + assignment.name() + "."));
        for (Submission file : inbox.submissions(unused -> true)) {
            try {
                Work.read(file, List.of(assignment));
                works.add(file);
            } catch (Refusal fault) {
                faults.add(file.name() + ": " + fault.reason());
            }
        }
        if (works.isEmpty()) {
            throw new Refusal(String.join("\n", faults));
        }
        if (works.size() > 1) {
            throw new Refusal("Hand in just one of these: "
                    + works.stream().map(Submission::name).collect(joining(", ")));
        }
        return works.get(0);
    }
}
