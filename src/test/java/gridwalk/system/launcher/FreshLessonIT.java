package gridwalk.system.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.Lesson;
import gridwalk.system.Command;
import gridwalk.system.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** ./run fresh restores a lesson, and never loses a student's work. */
class FreshLessonIT {
    private static final String NAME = "03-trapped-knight.ipynb";

    private Project project;
    private Path lesson;
    private Path kept;
    private Path launchersCopy;

    @BeforeEach
    void setUp(@TempDir Path scratch) throws Exception {
        project = Project.withoutJava(scratch.resolve("my project"));
        lesson = project.resolve("notebooks/" + NAME);
        kept = project.resolve("notebooks/my-" + NAME);
        launchersCopy =
                Files.createDirectories(project.resolve(".gridwalk/shipped")).resolve(NAME);
        Files.copy(lesson, launchersCopy);
    }

    @ParameterizedTest
    @ValueSource(strings = {"03", "3", "03-trapped-knight", "notebooks/" + NAME})
    void everyEditedVersionIsKept(String spelling) throws Exception {
        Files.writeString(lesson, "Monday");
        assertRestoredBy(spelling);
        Files.writeString(lesson, "Tuesday");
        assertRestoredBy(spelling);
        assertEquals("Monday", Files.readString(kept));
        assertEquals("Tuesday", Files.readString(project.resolve("notebooks/my-03-trapped-knight-2.ipynb")));
    }

    @Test
    void anUneditedOrDeletedLessonLeavesNoCopy() throws Exception {
        assertRestoredBy("03");
        Files.delete(lesson);
        assertRestoredBy("03");
        assertFalse(Files.exists(kept));
    }

    @Test
    void gitSuppliesTheLessonEvenAfterEditsWereCommitted() throws Exception {
        Files.delete(launchersCopy);
        String history = """
                commit() { git add notebooks && git -c user.name=test -c user.email=test commit -m "$1"; }
                git init && commit shipped && echo edited >"$0" && commit edited""";
        Command.in(project.root(), "bash", "-c", history, lesson.toString())
                .run()
                .succeeded();
        assertRestoredBy("03");
        assertEquals("edited\n", Files.readString(kept));
    }

    @Test
    void aCopyWithTheWrongChecksumIsNotUsed() throws Exception {
        Files.writeString(launchersCopy, "damaged");
        Files.writeString(lesson, "edited");
        String message = project.launcher("fresh", "03").run().exited(1).err();
        assertTrue(message.contains("nothing was changed"), message);
        assertEquals("edited", Files.readString(lesson));
    }

    @ParameterizedTest
    @ValueSource(strings = {"42", "*", ""})
    void anUnknownLessonIsRefused(String word) throws Exception {
        String message = project.launcher("fresh", word).run().exited(2).err();
        assertTrue(message.contains("NAME = " + word + ", but it must be one of 00 01 02 03"), message);
    }

    private void assertRestoredBy(String spelling) throws Exception {
        project.launcher("fresh", spelling).run().succeeded();
        assertEquals(-1, Files.mismatch(lesson, Lesson.SHIPPED.resolve(NAME)));
    }
}
