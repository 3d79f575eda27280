package gridwalk.system.launcher;

import static gridwalk.Fixtures.filesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Sets;
import gridwalk.system.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

/** Students get lib/, and the teacher's code and libraries are elsewhere. */
class TeacherJarIT {
    private static final Path STUDENTS = Project.ORIGINAL.resolve("lib");
    private static final Path TEACHERS = Project.ORIGINAL.resolve("target/teacher");

    @Test
    void noJarOfTheStudentsHoldsAClassOfTheTeachers() throws IOException {
        Set<String> students = classesIn(STUDENTS);
        Set<String> teachers = classesIn(TEACHERS);
        assertTrue(students.contains("gridwalk.knight.Walker"));
        assertTrue(teachers.containsAll(List.of("gridwalk.classroom.TeacherMain", "picocli.CommandLine")));
        assertEquals(Set.of(), Sets.intersection(students, teachers));
        assertEquals(Set.of(), Sets.filter(students, name -> name.startsWith("gridwalk.classroom.")));
    }

    @Test
    void theStudentsManifestNamesOnlyTheirOwnJars() throws IOException {
        try (JarFile jar = new JarFile(STUDENTS.resolve("gridwalk.jar").toFile())) {
            String classPath = jar.getManifest().getMainAttributes().getValue("Class-Path");
            for (String name : classPath.split(" ", -1)) {
                assertTrue(jarsIn(STUDENTS).contains(STUDENTS.resolve(name)), name);
            }
        }
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        return filesIn(folder).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .toList();
    }

    private static Set<String> classesIn(Path folder) throws IOException {
        Set<String> classes = new HashSet<>();
        for (Path file : jarsIn(folder)) {
            try (JarFile jar = new JarFile(file.toFile())) {
                jar.stream()
                        .map(JarEntry::getName)
                        .filter(name -> name.endsWith(".class") && !name.endsWith("module-info.class"))
                        .forEach(name -> classes.add(name.replace(".class", "").replace('/', '.')));
            }
        }
        return classes;
    }
}
