package gridwalk.classroom.master;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreeScanner;
import gridwalk.cell.text.Token;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.classroom.shared.Refusal;
import gridwalk.compiler.SyntaxTree;
import gridwalk.exercise.internal.program.ProgramCell;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The answer cell of a master that asks for a source file.
 *
 * @param id the cell's {@code grade_id}
 */
public record ProgramTask(String id, ProgramCell model) {
    private static final Pattern SOLUTION = Pattern.compile("(?m)^([ \\t]*).*BEGIN SOLUTION(?s:.*?)END SOLUTION.*\\R?");
    private static final Pattern MARK = Pattern.compile("(BEGIN|END) SOLUTION");

    /** It ends a method of any type, as {@code Check.todo()} does in a notebook. */
    private static final String STUB = "throw new UnsupportedOperationException(\"not written yet\");\n";

    /** The launcher's private.py knows a model file by this line, under any name. */
    private static final String MODEL_MARK = "// MODEL ANSWER. Gridwalk gives students no file that has this line.\n";

    /** Returns the file that a master asks for, if it asks for one. */
    public static Optional<ProgramTask> in(Notebook master) {
        return master.codeCells().stream()
                .filter(cell -> cell.role() == Role.ANSWER)
                .flatMap(cell -> ProgramCell.in(cell.source()).map(model -> new ProgramTask(cell.id(), model)).stream())
                .findFirst();
    }

    /** Returns a handout with the starter file in it, since the usual stub needs Gridwalk. */
    public static Notebook blankCopy(Notebook master, Notebook release) throws Refusal {
        Optional<ProgramTask> task = in(master);
        if (task.isEmpty()) {
            return release;
        }
        task.get().requireSound(master.cells());
        return task.get().answered(release, task.get().starter());
    }

    private void requireSound(List<NotebookCell> cells) throws Refusal {
        if (cells.stream().filter(NotebookCell::isAnswer).count() > 1) {
            throw new Refusal("students hand in only " + model.file() + ", so it must have no other answer cell");
        }
        try {
            if (!model.file().equals(model.className() + ".java")) {
                throw new Refusal("%%program must name a file without a folder, but it names " + model.file());
            }
        } catch (IllegalArgumentException badName) {
            throw new Refusal("in the %%program cell, " + badName.getMessage());
        }
        requireCompiles("the model ", model.source());
        requireCompiles("with the solution taken out, ", starter());
    }

    private void requireCompiles(String which, String source) throws Refusal {
        Optional<String> complaint = model.with(source).compile().complaint();
        if (complaint.isPresent()) {
            throw new Refusal(which + complaint.get());
        }
    }

    /** Returns a copy of the assignment whose answer is a file with this text. */
    public Notebook answered(Notebook copy, String source) {
        return copy.withSource(id, model.with(source).text());
    }

    /** Returns a copy of the assignment whose checks read the student's own file. */
    Notebook forChecking(Notebook release) {
        return release.withSource(
                id, "// Write your code in " + model.file() + ". Nothing in this notebook is graded.");
    }

    String solution() {
        return MODEL_MARK + withoutMarks(model.source());
    }

    /** Returns code without the lines that say where its solution begins and ends. */
    static String withoutMarks(String source) {
        return source.lines().filter(MARK.asPredicate().negate()).collect(joining("\n", "", "\n"));
    }

    /** Returns the model without its solution, and with a stub wherever that was inside a method. */
    String starter() {
        RangeSet<Integer> bodies = methodBodies();
        String blank = SOLUTION.matcher(model.source())
                .replaceAll(region -> bodies.contains(region.start()) ? "$1" + STUB : "");
        return blank.strip() + "\n";
    }

    private RangeSet<Integer> methodBodies() {
        SyntaxTree file = SyntaxTree.parse(model.source());
        RangeSet<Integer> bodies = TreeRangeSet.create();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitMethod(MethodTree method, @Nullable Void unused) {
                if (method.getBody() != null) {
                    bodies.add(Range.open(file.start(method.getBody()), file.end(method.getBody())));
                }
                return null;
            }
        }.scan(file.unit(), null);
        return bodies;
    }

    /** Returns whether a text declares the class that is asked for. */
    public boolean isDeclaredIn(String source) {
        List<String> words = Token.allIn(source).stream().map(Token::text).toList();
        return Collections.indexOfSubList(words, List.of("class", model.className())) >= 0;
    }

    /** Returns whether a file has the name that is asked for, with whatever a platform or a browser has added. */
    public boolean isNamedBy(String fileName) {
        return Pattern.compile("(?i)(?<![a-z0-9])" + Pattern.quote(model.className()) + "(?![a-z0-9])")
                .matcher(fileName)
                .find();
    }
}
