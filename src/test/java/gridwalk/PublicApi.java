package gridwalk;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What Gridwalk offers to users: whatever is public outside the packages that hold its machinery. */
public final class PublicApi {
    private static final Path SOURCES = Path.of("src/main/java");

    private PublicApi() {}

    /** Returns the source files outside the internal packages. */
    public static List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.walk(SOURCES)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .filter(file -> !isInternal(nameOf(file)))
                    .sorted()
                    .toList();
        }
    }

    /** Returns the public types that a notebook can name, the nested ones included. */
    public static List<Class<?>> types() throws IOException, ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        for (Path file : sources()) {
            String name = nameOf(file);
            if (name.startsWith("gridwalk.") && !name.endsWith("package-info")) {
                addIfPublic(Class.forName(name, false, PublicApi.class.getClassLoader()), types);
            }
        }
        return types;
    }

    public static boolean isInternal(String className) {
        return className.contains(".internal.") || className.matches("gridwalk\\.(runtime|compiler|cell)\\..*");
    }

    private static String nameOf(Path source) {
        return SOURCES.relativize(source)
                .toString()
                .replace(File.separatorChar, '.')
                .replaceFirst("\\.java$", "");
    }

    private static void addIfPublic(Class<?> type, List<Class<?>> types) {
        if (Modifier.isPublic(type.getModifiers())) {
            types.add(type);
            for (Class<?> nested : type.getDeclaredClasses()) {
                addIfPublic(nested, types);
            }
        }
    }
}
