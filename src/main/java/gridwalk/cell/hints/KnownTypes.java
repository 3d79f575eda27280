package gridwalk.cell.hints;

import gridwalk.cell.text.Import;
import gridwalk.cell.text.Vocabulary;
import java.lang.module.ModuleDescriptor.Exports;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the packages that have a class of some name. JShell's own index is not ready in a kernel's first seconds. */
final class KnownTypes {
    private static final List<String> LIBRARIES = List.of(
            "org.knowm.xchart",
            "org.knowm.xchart.style",
            "org.knowm.xchart.style.colors",
            "org.knowm.xchart.style.lines",
            "org.knowm.xchart.style.markers",
            "tech.tablesaw.aggregate",
            "tech.tablesaw.api",
            "tech.tablesaw.columns",
            "tech.tablesaw.io.csv",
            "tech.tablesaw.selection");

    private KnownTypes() {}

    /** Returns the imports that would supply this name, the JDK's core first. */
    static List<Import> named(String name, ClassLoader loader) {
        Stream<String> jdk = ModuleLayer.boot().modules().stream()
                .flatMap(module -> module.getDescriptor().exports().stream())
                .filter(export -> !export.isQualified())
                .map(Exports::source)
                .filter(owner -> owner.matches("java\\..*|javax\\.(swing|imageio|sound)\\b.*"))
                .sorted(Comparator.comparing((String owner) ->
                                !Object.class.getModule().getPackages().contains(owner))
                        .thenComparing(Comparator.naturalOrder()));
        return Stream.concat(jdk, LIBRARIES.stream())
                .flatMap(owner -> new Import(owner + ".*", false).typeNamed(name, loader).stream())
                .toList();
    }

    /** Returns whether the set-up line would supply this name. */
    static boolean comesWithSetUp(String name, ClassLoader loader) {
        return Vocabulary.GRIDWALK.stream()
                .anyMatch(each -> each.path().startsWith("gridwalk.")
                        && each.typeNamed(name, loader).isPresent());
    }
}
