package gridwalk;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.Maps;
import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import gridwalk.internal.UnicodeFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The boundaries between packages that docs/architecture.md describes. The build keeps the teacher's jar apart. */
class ArchitectureTest {
    static {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false); // The rules need only their names.
    }

    private static final JavaClasses GRIDWALK = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("gridwalk");

    /** A package may use those in the layers below its own. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("classroom", "notebook"),
            List.of("cell"),
            List.of("exercise"),
            List.of("trace"),
            List.of("runtime", "compiler", "view"),
            List.of("magic", "knight"),
            List.of("torus"),
            List.of("grid", "numbers"),
            List.of("job"),
            List.of("internal"));

    private static final String[] ENGINES_AND_BELOW = packages(LAYERS.subList(5, LAYERS.size()));

    private static String[] packages(List<List<String>> layers) {
        return layers.stream()
                .flatMap(List::stream)
                .map(name -> "gridwalk." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void importsPointDownTheLayers() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(GRIDWALK);
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            for (String name : LAYERS.get(layer)) {
                String own = "gridwalk." + name + "..";
                noClasses()
                        .that()
                        .resideInAPackage(own)
                        .should()
                        .dependOnClassesThat(resideInAnyPackage(packages(LAYERS.subList(0, layer + 1)))
                                .and(resideOutsideOfPackage(own)))
                        .check(GRIDWALK);
            }
        }
        noClasses()
                .that()
                .resideInAPackage("gridwalk.knight..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("gridwalk.torus..")
                .check(GRIDWALK);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"gridwalk.classroom.(*)..", "gridwalk.notebook.internal.(*)..", "gridwalk.trace.internal.(*).."})
    void siblingPackagesHaveNoCycle(String siblings) {
        slices().matching(siblings).should().beFreeOfCycles().check(GRIDWALK);
    }

    /** Decoding a file is the one job that is left to a library. */
    @Test
    void theEnginesUseTheJdkAloneAndPrintNothing() {
        var engines = resideInAnyPackage(ENGINES_AND_BELOW);
        classes()
                .that(engines)
                .and()
                .doNotBelongToAnyOf(UnicodeFile.class)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage("gridwalk..", "java..", "org.jspecify..")
                        .and(resideOutsideOfPackage("java.awt..")))
                .check(GRIDWALK);
        noClasses()
                .that(engines)
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .check(GRIDWALK);
    }

    @Test
    void onlyTheNotebooksMachineryKnowsIjava() {
        noClasses()
                .that()
                .resideOutsideOfPackage("gridwalk.notebook.internal..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.github.spencerpark..")
                .check(GRIDWALK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"notebook", "exercise", "trace", "view", "magic", "knight"})
    void machineryDoesNotImportItsParent(String parent) {
        noClasses()
                .that()
                .resideInAPackage("gridwalk." + parent + ".internal..")
                .and()
                .resideOutsideOfPackages("..film", "..lessons")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("gridwalk." + parent)
                .check(GRIDWALK);
    }

    @Test
    void ourOwnFilmsAndExercisesUseOnlyWhatAUserCan() {
        noClasses()
                .that()
                .resideInAPackage("..film")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..player")
                .check(GRIDWALK);
        noClasses()
                .that()
                .resideInAPackage("..lessons")
                .should()
                .dependOnClassesThat(resideInAnyPackage("gridwalk.view.internal..", "gridwalk.exercise.internal..")
                        .and(resideOutsideOfPackage("..lessons")))
                .check(GRIDWALK);
    }

    @Test
    void aSimpleNameMeansOneTopLevelType() {
        Map<String, List<String>> byName = GRIDWALK.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(groupingBy(JavaClass::getSimpleName, mapping(JavaClass::getName, toList())));
        assertEquals(Map.of(), Maps.filterValues(byName, types -> types.size() > 1));
    }

    @Test
    void everyPackageHasAComment() {
        List<String> bare = GRIDWALK.stream()
                .map(type -> type.getPackageName().replace('.', '/'))
                .distinct()
                .filter(folder -> Stream.of("main", "teacher")
                        .noneMatch(module -> Files.exists(Path.of("src", module, "java", folder, "package-info.java"))))
                .toList();
        assertEquals(List.of(), bare);
    }
}
