package gridwalk.classroom;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.Fixtures;
import gridwalk.GradeRow;
import gridwalk.Homework;
import gridwalk.Notebooks;
import gridwalk.classroom.grading.CellRunner;
import gridwalk.classroom.grading.Outcome;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.Handout;
import gridwalk.classroom.master.Needs;
import gridwalk.classroom.shared.Refusal;
import gridwalk.exercise.internal.Cause;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Grading from a folder of submissions to the result files, with canned outcomes in place of a kernel. */
class GradeCommandTest implements CellRunner {
    private static final String NAME = "homework-1-square-construction";
    private static final Path MASTER = Homework.MASTERS.resolve(NAME + ".ipynb");
    private static final String STUB = "return Check.todo();";

    /** The cells of each run so far. */
    private final List<List<CodeCell>> runs = new CopyOnWriteArrayList<>();

    private final List<String> said = new CopyOnWriteArrayList<>();

    @TempDir
    private Path folder;

    @BeforeEach
    void addMaster() throws IOException {
        Files.copy(MASTER, Files.createDirectory(folder.resolve("masters")).resolve(MASTER.getFileName()));
    }

    /** A check passes unless its part's answer is the stub. The parts are worth 2, 4 and 4 points. */
    @Override
    public Result run(List<CodeCell> cells, Asked asked, Needs needs) throws Refusal {
        runs.add(cells);
        if (cells.stream().anyMatch(cell -> cell.source().equals("unlucky"))) {
            throw new Refusal("Java did not start");
        }
        List<Outcome> outcomes = cells.stream()
                .map(cell -> cells.stream()
                                .anyMatch(answer -> cell.id().startsWith(answer.id() + "-")
                                        && answer.source().contains(STUB))
                        ? new Outcome(cell, 0, "", "", "", Outcome.Value.NOT_ATTEMPTED, Cause.NOT_ATTEMPTED, "")
                        : new Outcome(cell, cell.points(), "", "", "", Outcome.Value.NONE, Cause.NONE, ""))
                .toList();
        return new Result(outcomes, compile(cells, asked, needs).engineCalls());
    }

    /** Every answer calls one engine, as the master's does, and some call a second. */
    @Override
    public Result compile(List<CodeCell> cells, Asked asked, Needs needs) {
        boolean isShortcut = cells.stream()
                .anyMatch(cell -> cell.isStudents() && cell.source().contains("new SquareConstruction"));
        return new Result(
                List.of(),
                Map.of(
                        "myConstruct",
                        isShortcut ? Set.of("Numbers.gcd", "SquareConstruction") : Set.of("Numbers.gcd")));
    }

    @Override
    public String walls() {
        return "no wall stands";
    }

    private boolean grade(String graderStamp) throws Exception {
        return new GradeCommand(List.of(folder.resolve("masters")), this, graderStamp, said::add)
                .run(folder.resolve("in"), folder.resolve("marks"), Optional.empty());
    }

    private Map<String, GradeRow> grade() throws Exception {
        assertTrue(grade("a grader"));
        return GradeRow.readAll(folder.resolve("marks"));
    }

    private static Homework blank() throws Refusal {
        return new Homework(Handout.of(Notebooks.read(MASTER).stamped(NAME)));
    }

    private static Homework solved() throws Refusal {
        return blank().solvedFrom(Homework.read(MASTER));
    }

    private Path in(String name) {
        return folder.resolve("in").resolve(name);
    }

    @Test
    void aTamperedNotebookIsGradedWithTheMastersChecksAndEachChangeIsNamed() throws Exception {
        blank().with("slide", solved().source("slide"))
                .deleting("slide-hidden")
                .copying("slide-visible")
                .with("construct-visible", "1")
                .withKernel("python3")
                .write(in("tampered.ipynb"));
        GradeRow row = grade().get("tampered");
        assertEquals("4/10", row.score());
        assertContains("check cell deleted (Part 3)", row.note());
        assertContains("check cell copied (Part 3)", row.note());
        assertContains("check cell edited (Part 2)", row.note());
        assertContains("kernel name changed (\"python3\"", row.note());
        assertEquals(
                Notebooks.read(MASTER).codeCells().stream()
                        .filter(cell -> !cell.isStudents())
                        .toList(),
                runs.get(0).stream().filter(cell -> !cell.isStudents()).toList());
        assertEquals(3, runs.get(0).stream().filter(CodeCell::isStudents).count());
    }

    @Test
    void whatAStudentWritesInATeachersCellIsRunAsTheirOwn() throws Exception {
        Homework work = solved();
        String setUp = work.notebook().codeCells().get(0).id();
        work.with(setUp, work.source(setUp) + "\nimport java.time.*;\nint helper() { return 1; }")
                .with("slide-visible", "int other = 2;\nother++;\n" + work.source("slide-visible"))
                .write(in("mixed.ipynb"));
        assertEquals("10/10", grade().get("mixed").score());
        assertEquals(
                List.of("import java.time.*;\nint helper() { return 1; }", "int other = 2;"),
                runs.get(0).stream()
                        .filter(cell -> cell.role() == CodeCell.Role.ADDED)
                        .map(CodeCell::source)
                        .toList());
    }

    @Test
    void aNotebookWithoutMetadataIsKnownByItsChecks() throws Exception {
        solved().withoutMetadata().write(in("bare.ipynb"));
        GradeRow row = grade().get("bare");
        assertEquals("10/10", row.score());
        assertContains("kernel name changed", row.note());
        assertEquals(
                solved().answers().stream().map(solved()::source).toList(),
                runs.get(0).stream()
                        .filter(CodeCell::isStudents)
                        .map(CodeCell::source)
                        .toList());
    }

    @Test
    void aCallOfTheLibraryIsFlaggedForTheTeacherAlone() throws Exception {
        blank().with("construct", """
                String[] myConstruct(int n, int a, int b, int c, int d) {
                    return new SquareConstruction().construct(n, a, b, c, d);
                }""").write(in("library.ipynb"));
        GradeRow row = grade().get("library");
        assertEquals("4/10", row.score());
        assertContains("FLAG: calls the library's solution (SquareConstruction in Part 2)", row.note());
        String page = Files.readString(folder.resolve("marks/feedback/library-" + NAME + ".html"));
        assertLacks("FLAG", page);
        assertLacks("library's", page);
    }

    @Test
    void everySubmissionIsCountedGetsARowAndAPageAndIsLeftAsItWas() throws Exception {
        blank().write(in("blank/work.ipynb"));
        solved().write(in("solved_1_2_Untitled.ipynb"));
        Files.writeString(in("essay.ipynb"), "%PDF-1.7");
        Notebooks.write(in("stranger.ipynb"), "1 + 1");
        Files.createDirectories(in("absent"));
        Map<Path, String> handedIn = contentsOf(folder.resolve("in"));

        Map<String, GradeRow> rows = grade();
        assertEquals(List.of("absent", "blank", "essay", "solved", "stranger"), List.copyOf(rows.keySet()));
        assertEquals(
                List.of("0/0", "0/10", "0/0", "10/10", "0/0"),
                rows.values().stream().map(GradeRow::score).toList());
        assertEquals(new GradeRow(NAME, "10/10", ""), rows.get("solved"));
        assertContains("no file", rows.get("absent").note());
        assertContains("not attempted", rows.get("blank").note());
        assertContains("not a notebook", rows.get("essay").note());
        assertContains("not recognised as an assignment", rows.get("stranger").note());

        assertContains("[1/5]", said.toString());
        assertContains("[5/5]", said.toString());
        assertEquals(5, contentsOf(folder.resolve("marks/feedback")).size());
        assertEquals(handedIn, contentsOf(folder.resolve("in")));
    }

    @Test
    void aFailureOfGradingGivesNoScoreAndOnlyItIsRunAgain() throws Exception {
        solved().write(in("lucky.ipynb"));
        solved().adding("unlucky").write(in("unlucky.ipynb"));
        assertFalse(grade("a grader"));
        Map<String, GradeRow> rows = GradeRow.readAll(folder.resolve("marks"));
        assertEquals("/10", rows.get("unlucky").score());
        assertContains("NOT GRADED", rows.get("unlucky").note());

        runs.clear();
        assertFalse(grade("a grader"));
        assertEquals(1, runs.size());
        assertEquals(rows, GradeRow.readAll(folder.resolve("marks")));

        runs.clear();
        assertFalse(grade("a newer grader"));
        assertEquals(2, runs.size());
    }

    private static Map<Path, String> contentsOf(Path tree) throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        for (Path file : Fixtures.filesIn(tree)) {
            contents.put(file, Files.readString(file));
        }
        return contents;
    }
}
