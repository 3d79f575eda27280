package gridwalk.system.launcher;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.filesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.Lesson;
import gridwalk.Notebooks;
import gridwalk.system.CellResult;
import gridwalk.system.Command;
import gridwalk.system.OwnMasters;
import gridwalk.system.Project;
import gridwalk.system.Release;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class's archive, from the teacher who packs it to the students who take it. */
class PackageIT {
    @Test
    void theArchiveRunsAnywhereWithNoBuildAndHoldsNothingOfTheTeachers(@TempDir Path scratch) throws Exception {
        // Shipping tries out each master in two kernels, so it gets one small one. HomeworkIT has the shipped ones.
        Project project = Project.copyTo(scratch, "README.md", "docs", "src/homework/template");
        OwnMasters.writeProgram(project.resolve("masters/sum.ipynb"));
        Notebooks.write(project.resolve("notebooks/20-own.ipynb"), Notebooks.SET_UP, "\"the teacher's own\"");
        Files.writeString(project.resolve("masters/exam.ipynb"), "not yet set");
        Files.writeString(project.resolve("notebooks/private.ipynb"), "{}");
        project.quickLauncher("ship", "20", "sum").run().succeeded();
        Command.Result packed = project.quickLauncher("package").run().succeeded();
        assertTrue(packed.err().contains("private.ipynb is not in the archive"), packed.err());
        assertContains("exam.ipynb is not in the archive", packed.err());
        List<String> archives = packed.out().lines().toList();
        String archive = archives.get(1);
        Path elsewhere = Files.createDirectory(scratch.resolve("a class"));
        Command.in(elsewhere, "tar", "-xzf", archive).run().succeeded();
        Path unpacked = elsewhere.resolve("gridwalk");

        List<Path> notebooks;
        try (Stream<Path> files = Files.walk(unpacked)) {
            notebooks = files.filter(file -> file.toString().endsWith(".ipynb")).toList();
        }
        assertEquals(
                Lesson.all().size() + 2,
                notebooks.stream()
                        .filter(file -> file.getParent().endsWith("notebooks"))
                        .count());
        for (Path notebook : notebooks) {
            String text = Files.readString(notebook);
            assertFalse(text.contains("BEGIN SOLUTION") || text.contains("BEGIN HIDDEN"), notebook::toString);
        }

        String starter = Files.readString(unpacked.resolve("notebooks/Sum.java"));
        assertTrue(starter.contains("not written yet") && !starter.contains("parseInt"), starter);
        assertEquals(
                List.of(),
                filesIn(unpacked).stream()
                        .map(file -> unpacked.relativize(file).toString())
                        .filter(name -> name.matches("(src|masters|target)/.*|.*(teacher|picocli).*\\.jar"))
                        .toList());

        assertFalse(Files.readString(unpacked.resolve("README.md")).contains("mvn"));
        assertFalse(Files.readString(unpacked.resolve("environment.yml")).contains("maven"));

        Project student = new Project(unpacked);
        for (String name : List.of("20-own.ipynb", "sum.ipynb")) {
            String shipped = Files.readString(student.resolve("notebooks/" + name));
            Files.writeString(student.resolve("notebooks/" + name), "wrecked before the first start");
            student.launcher("fresh", name).run().succeeded();
            assertEquals(shipped, Files.readString(student.resolve("notebooks/" + name)));
        }
        String news =
                student.launcher("update", archives.get(0)).run().succeeded().err();
        assertTrue(news.contains("already up to date"), news);

        assertFalse(Files.exists(unpacked.resolve("target")));

        aFolderOfTheSecondReleaseTakesIt(archives.get(0), elsewhere.resolve("older"));
    }

    /** That folder's own launcher does the update, and the one that it installs starts the kernel. */
    private static void aFolderOfTheSecondReleaseTakesIt(String archive, Path folder) throws Exception {
        Project student = new Project(Release.SECOND.unpack(folder, "run", "lib", "notebooks", "environment.yml"));
        Path lesson = student.resolve("notebooks/03-trapped-knight.ipynb");
        Files.copy(
                lesson,
                Files.createDirectories(student.resolve(".gridwalk/shipped")).resolve(lesson.getFileName()));
        Files.writeString(lesson, Files.readString(lesson).replace("return Check.todo();", "return mine;"));

        String news = student.launcher("update", archive).run().succeeded().err();
        assertContains("20-own.ipynb: new", news);
        assertContains("return mine;", Files.readString(lesson));
        assertEquals(
                -1,
                Files.mismatch(
                        student.resolve("lib/launcher/commands.py"),
                        Project.ORIGINAL.resolve("src/launcher/commands.py")));

        Path trial = student.resolve("notebooks/try.ipynb");
        Notebooks.write(trial, Notebooks.SET_UP, "Walker.knight().summary()");
        student.quickLauncher("exec", "jupyter", "execute", "--inplace", trial.toString())
                .run()
                .succeeded();
        assertContains("2084", CellResult.allIn(Notebooks.read(trial)).get(1).text());
        assertFalse(Files.exists(student.resolve("target")));
    }
}
