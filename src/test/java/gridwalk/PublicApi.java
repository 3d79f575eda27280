package gridwalk;

import gridwalk.grid.Grid;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The methods that Gridwalk offers to users. */
public final class PublicApi {
    private static final Set<String> STANDARD = Set.of("toString", "equals", "hashCode", "values", "valueOf", "close");
    private static final Path SOURCES = Path.of("src/main/java/gridwalk");

    private PublicApi() {}

    /** Returns the public methods of the top-level public types outside the internal packages. */
    public static List<Method> methods() throws Exception {
        List<Method> methods = new ArrayList<>();
        try (Stream<Path> files =
                Files.find(SOURCES, 2, (path, attributes) -> path.toString().endsWith(".java"))) {
            for (Path file : files.sorted().toList()) {
                String name = "gridwalk." + file.getParent().getFileName() + "."
                        + file.getFileName().toString().replace(".java", "");
                if (name.contains("internal") || name.endsWith("package-info")) {
                    continue;
                }
                Class<?> type = Class.forName(name, false, Grid.class.getClassLoader());
                if (Modifier.isPublic(type.getModifiers())) {
                    Stream.of(type.getDeclaredMethods())
                            .filter(method ->
                                    Modifier.isPublic(method.getModifiers()) && !STANDARD.contains(method.getName()))
                            .forEach(methods::add);
                }
            }
        }
        return methods;
    }
}
