package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageIT {
    @Test
    void theArchiveRunsAnywhereWithNoBuildAndHoldsNothingOfTheTeachers(@TempDir Path scratch) throws Exception {
        // Packing tries out each master in two kernels, so it gets one small one. HomeworkIT has the shipped ones.
        Project project = Project.copyTo(scratch, "README.md", "docs", "src/homework/template");
        OwnMasters.writeProgram(project.resolve("masters/sum.ipynb"));
        Notebook.of(Notebook.SET_UP, "\"the teacher's own\"").write(project.resolve("notebooks/11-own.ipynb"));
        Files.writeString(project.resolve("notebooks/private.ipynb"), "{}");
        project.launcher("ship", "11").run().succeeded();
        Command.Result packed = project.quickLauncher("package").run().succeeded();
        assertTrue(packed.err().contains("private.ipynb is not in the archive"), packed.err());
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
                Notebook.lessonNames().size() + 2,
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
                Project.filesIn(unpacked).stream()
                        .map(file -> unpacked.relativize(file).toString())
                        .filter(name -> name.matches("(src|masters|target)/.*|.*(teacher|picocli).*\\.jar"))
                        .toList());

        assertFalse(Files.readString(unpacked.resolve("README.md")).contains("mvn"));
        assertFalse(Files.readString(unpacked.resolve("environment.yml")).contains("maven"));

        Project student = new Project(unpacked);
        for (String name : List.of("11-own.ipynb", "sum.ipynb")) {
            String shipped = Files.readString(student.resolve("notebooks/" + name));
            Files.writeString(student.resolve("notebooks/" + name), "wrecked before the first start");
            student.launcher("fresh", name).run().succeeded();
            assertEquals(shipped, Files.readString(student.resolve("notebooks/" + name)));
        }
        String news =
                student.launcher("update", archives.get(0)).run().succeeded().err();
        assertTrue(news.contains("already up to date"), news);

        Notebook.of(Notebook.SET_UP, "Walker.knight().summary()").write(unpacked.resolve("notebooks/try.ipynb"));
        Command.in(unpacked, "./run", "exec", "jupyter", "execute", "--inplace", "notebooks/try.ipynb")
                .with(KernelOptions.VARIABLE, KernelOptions.QUICK)
                .run()
                .succeeded();
        assertTrue(Notebook.read(unpacked.resolve("notebooks/try.ipynb"))
                .cell(1)
                .text()
                .contains("2084"));
        assertFalse(Files.exists(unpacked.resolve("target")));
    }
}
