package gridwalk.system.released;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.filesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ObjectArrays;
import gridwalk.Javac;
import gridwalk.PublicApi;
import gridwalk.system.Project;
import gridwalk.system.Release;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.output.OutputFilter;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import javassist.CtClass;
import javassist.Modifier;
import javassist.NotFoundException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The calls in the newest release's reference still compile and link; japicmp judges. That page has every public call
 * outside the internal packages, and that release kept all of the one before.
 */
class ReleasedApiIT {
    private static final String EXAMPLE = """
            public class Example {
                public enum Ending { TRAPPED, EDGE }
                public record Point(int x, int y) {}
                public interface Rule { int apply(int n); }
                public Example(int n) {}
                public int length() { return 0; }
                public java.util.List<String> names() { return null; }
                public static void main(String[] args) {}
                int hidden() { return 0; }
                Example() {}
            }
            """;

    @TempDir
    static Path scratch;

    private static final Map<String, Path> JARS = new HashMap<>();

    @Test
    void nothingPublicInTheReleaseHasGoneOrChanged() throws Exception {
        Path released = jarOf(Release.SECOND.unpack(scratch.resolve("release"), "src/main/java"));
        List<JApiClass> types = compare(released, Project.ORIGINAL.resolve("lib/gridwalk.jar"));
        List<String> names = types.stream()
                .filter(type -> type.getOldClass().isPresent())
                .map(JApiClass::getFullyQualifiedName)
                .toList();
        assertTrue(names.containsAll(List.of("Hmwk6", "gridwalk.view.Show", "gridwalk.torus.Fill$Ending")));
        assertEquals("", breaks(types));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int length()       | int size()                 | length()
            int length()       | long length()              | length()
            public int length  | int length                 | length()
            length()           | length() throws Exception  | length()
            List<String>       | List<Integer>              | names()
            static void main   | void main                  | main(
            Example(int n)     | Example(long n)            | Example(int)
            public class       | public final class         | Example
            TRAPPED, EDGE      | TRAPPED                    | EDGE
            int x, int y       | int x, int y, int z        | Point(int, int)
            public record      | record                     | Point
            int apply(int n);  | int apply(int n); int f(); | Rule
            """)
    void aBreakIsFound(String before, String after, String named) throws IOException {
        assertContains(named, breaks(EXAMPLE, EXAMPLE.replace(before, after)));
    }

    @Test
    void additionsAndChangesToWhatIsHiddenAreAllowed() throws IOException {
        assertEquals("", breaks(EXAMPLE, EXAMPLE.replace("int hidden()", "public int added()")));
        assertEquals("", breaks(EXAMPLE, EXAMPLE.replace("Example() {}", "")));
        String nested = "interface Example { record Inner(int size) {} }";
        assertEquals("", breaks(nested, nested.replace("size", "length")));
        String internal = "package gridwalk.internal;" + EXAMPLE;
        assertEquals("", breaks(internal, internal.replace("length", "size")));
    }

    private String breaks(String before, String after) throws IOException {
        return breaks(compare(jarOfExample(before), jarOfExample(after)));
    }

    /** Returns japicmp's report on the types that have changed incompatibly, or nothing. */
    private static String breaks(List<JApiClass> types) {
        Options options = Options.newDefault();
        options.setAccessModifier(AccessModifier.PROTECTED);
        options.setOutputOnlyModifications(true);
        List<JApiClass> broken = new ArrayList<>(types);
        broken.removeIf(
                type -> type.getOldClass().filter(ReleasedApiIT::isInHiddenType).isPresent());
        new OutputFilter(options).filter(broken); // Or hidden members would count too.
        broken.removeIf(type -> type.isBinaryCompatible() && type.isSourceCompatible());
        return broken.isEmpty() ? "" : new StdoutOutputGenerator(options, broken).generate();
    }

    /** A type inside an interface is public, even where the interface is not. */
    private static boolean isInHiddenType(CtClass type) {
        try {
            CtClass outer = type.getDeclaringClass();
            return outer != null && !Modifier.isPublic(outer.getModifiers());
        } catch (NotFoundException e) {
            throw new AssertionError(e);
        }
    }

    private static List<JApiClass> compare(Path oldJar, Path newJar) {
        var options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        // Today's jar is left out, or it would stand in for a type that one side lacks.
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar") && !entry.endsWith("gridwalk.jar"))
                .forEach(options.getClassPathEntries()::add);
        return new JarArchiveComparator(options)
                        .compare(new JApiCmpArchive(oldJar.toFile(), "old"), new JApiCmpArchive(newJar.toFile(), "new"))
                        .stream()
                        .filter(type -> !PublicApi.isInternal(type.getFullyQualifiedName()))
                        .toList();
    }

    private Path jarOfExample(String source) throws IOException {
        if (!JARS.containsKey(source)) {
            Path folder = Files.createTempDirectory(scratch, "example");
            Files.writeString(folder.resolve("Example.java"), source);
            JARS.put(source, jarOf(folder, "-cp", folder.toString()));
        }
        return JARS.get(source);
    }

    private static Path jarOf(Path folder, String... options) throws IOException {
        List<Path> sources = filesIn(folder).stream()
                .filter(file ->
                        file.toString().endsWith(".java") && !file.toString().contains("/classroom/"))
                .toList();
        String classes = folder.resolve("classes").toString();
        Javac javac = Javac.of(
                sources, ObjectArrays.concat(new String[] {"--release", "17", "-d", classes}, options, String.class));
        assertTrue(javac.task().call(), () -> javac.complaints().toString());
        Path jar = folder.resolve("classes.jar");
        ToolProvider tool = ToolProvider.findFirst("jar").orElseThrow();
        assertEquals(0, tool.run(System.out, System.err, "-cf", jar.toString(), "-C", classes, "."));
        return jar;
    }
}
