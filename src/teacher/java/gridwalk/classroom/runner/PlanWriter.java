package gridwalk.classroom.runner;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import gridwalk.cell.AheadOfTime.Compiled;
import gridwalk.cell.AheadOfTime.Declared;
import gridwalk.cell.AheadOfTime.Statement;
import gridwalk.cell.ClassLines;
import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Fragment.Kind;
import gridwalk.cell.text.Script;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.Needs;
import gridwalk.classroom.runner.RunPlan.Step;
import gridwalk.classroom.wall.AllowList;
import gridwalk.classroom.wall.WallWeaver;
import gridwalk.exercise.internal.program.ProgramFiles;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Compiles one submission. The given cells and the student's are compiled together, as in the notebook. The checks are
 * compiled apart, and import from those only what was given and what was asked for. So nothing else that a student
 * declares or imports can change a check, and the student's code keeps its own meaning.
 */
final class PlanWriter {
    /** Why each cell did not compile, by its index. */
    final Map<Integer, String> errors = new HashMap<>();

    /** The engine calls that each answer reaches, by the name that was asked for. */
    final Map<String, Set<String>> engineCalls = new HashMap<>();

    private final List<CodeCell> cells;
    private final Asked asked;
    private final Needs needs;
    private final Path lib;
    private final URLClassLoader libraries;
    private final List<Step> steps = new ArrayList<>();
    private final Map<String, byte[]> classes = new HashMap<>();
    private final Map<String, ProgramFiles> programs = new HashMap<>();

    /** What the checks' JShell is given before the checks. */
    private final StringBuilder preface = new StringBuilder();

    private boolean isSetUp;

    PlanWriter(List<CodeCell> cells, Asked asked, Needs needs, Path lib, URLClassLoader libraries) {
        this.cells = cells;
        this.asked = asked;
        this.needs = needs;
        this.lib = lib;
        this.libraries = libraries;
    }

    /** Returns the plan. The folder is empty, and is needed only until this returns. */
    RunPlan write(Path folder) throws IOException {
        ClassLines lines = compileWork();
        compileChecks(folder);
        return new RunPlan(classes, lines, programs, needs.data(), steps);
    }

    /** Compiles all but the checks. */
    ClassLines compileWork() {
        try (Compiling work = new Compiling(lib, libraries)) {
            compileEach(work, Frozen::nameOf, Role.GIVEN);
            isSetUp = work.isSetUp();
            List<Declared> given = work.cells.declarations();
            Set<String> teachers =
                    work.cells.classes().keySet().stream().map(Frozen::nameOf).collect(toSet());
            compileEach(work, Frozen::nameOf, Role.ANSWER, Role.ADDED);

            classes.putAll(Frozen.classesOf(work.cells));
            ClassGraph graph = new ClassGraph(classes);
            List<Declared> declared = work.cells.declarations();
            declared.stream()
                    .filter(each -> each.origin().script().isShown()
                            && wholeVersion(each, graph).isEmpty())
                    .forEach(broken -> noteWaiting(broken, work.cells.whyWaiting(broken)));
            writePreface(given, declared, graph);
            for (Declared answer : answersAmong(declared)) {
                List<String> start = version(answer, graph).stream().toList();
                engineCalls
                        .computeIfAbsent(answer.name(), any -> new TreeSet<>())
                        .addAll(graph.engineCallsFrom(start, wrapper -> !teachers.contains(wrapper)));
            }
            buildWall(teachers, work.programs);
            return work.cells.lines().renamed(Frozen::nameOf);
        }
    }

    private void compileEach(Compiling compiler, UnaryOperator<String> nameOf, Role... roles) {
        for (int index = 0; index < cells.size(); index++) {
            CodeCell cell = cells.get(index);
            if (List.of(roles).contains(cell.role())) {
                Compiled compiled = compiler.compile(cell);
                int number = index;
                compiled.failure().ifPresent(failure -> errors.put(number, String.join("\n", failure.lines())));
                addSteps(index, compiled, nameOf);
            }
        }
    }

    /** A slider needs a page, so it is left out. */
    private void addSteps(int index, Compiled compiled, UnaryOperator<String> nameOf) {
        CodeCell cell = cells.get(index);
        for (Statement statement : compiled.statements()) {
            boolean isLast =
                    statement.equals(Lists.reverse(compiled.statements()).get(0))
                            && compiled.failure().isEmpty();
            if (!opensWidgets(statement.origin().words())) {
                steps.add(new Step(
                        index,
                        cell.role(),
                        Compiling.scriptOf(cell),
                        nameOf.apply(statement.wrapper()),
                        statement.origin().kind() == Kind.VARIABLE,
                        isLast && statement.hasValue()));
            }
        }
    }

    private void noteWaiting(Declared broken, String why) {
        int index = cells.stream()
                .map(Compiling::scriptOf)
                .toList()
                .indexOf(broken.origin().script());
        if (index >= 0 && !why.isEmpty()) {
            errors.putIfAbsent(index, why);
        }
    }

    /** A given method is compiled again, since it may call an answer. Types and variables must stay the same ones. */
    private void writePreface(List<Declared> given, List<Declared> declared, ClassGraph graph) {
        cells.stream()
                .filter(cell -> cell.role() == Role.GIVEN)
                .flatMap(cell -> Fragment.allIn(cell.source()).stream())
                .filter(fragment -> fragment.kind() == Kind.IMPORT)
                .forEach(line -> preface.append(line.source()).append('\n'));
        asked.imports().forEach(line -> preface.append(line).append('\n'));
        List<Declared> notAsked = given.stream()
                .filter(each -> !asked.names().contains(each.name()))
                .toList();
        Stream<Declared> shared = notAsked.stream()
                .filter(each -> each.origin().kind() != Kind.METHOD)
                .map(each -> wholeVersion(each, graph).isPresent() ? each : laterVersions(each, declared));
        preface.append(Stream.concat(shared, answersAmong(declared).stream())
                .flatMap(each ->
                        version(each, graph)
                                .map(wrapper -> "import static " + wrapper + "." + each.name() + ";\n")
                                .stream())
                .distinct()
                .collect(joining()));
        notAsked.stream()
                .filter(each -> each.origin().kind() == Kind.METHOD)
                .forEach(method -> preface.append(method.origin().source()).append('\n'));
    }

    private static Declared laterVersions(Declared given, List<Declared> declared) {
        return declared.stream()
                .filter(each -> each.origin().isAt(given.origin()))
                .findFirst()
                .orElse(given);
    }

    private List<Declared> answersAmong(List<Declared> declared) {
        return declared.stream()
                .filter(each -> asked.names().contains(each.name()))
                .toList();
    }

    /** A later cell, such as one with a wildcard import, may have broken what was right in the student's notebook. */
    private static Optional<String> wholeVersion(Declared declared, ClassGraph graph) {
        return Lists.reverse(declared.versions()).stream()
                .map(Frozen::nameOf)
                .filter(graph::isWhole)
                .findFirst();
    }

    private static Optional<String> version(Declared declared, ClassGraph graph) {
        return wholeVersion(declared, graph)
                .or(() -> Lists.reverse(declared.versions()).stream()
                        .map(Frozen::nameOf)
                        .findFirst());
    }

    private void buildWall(Set<String> teachers, Map<String, ProgramFiles> compiledPrograms) {
        AllowList allowed = new AllowList(needs.allowed());
        WallWeaver wall = new WallWeaver(allowed, classes, libraries);
        classes.replaceAll((name, bytes) -> teachers.contains(name) ? bytes : wall.weave(bytes));
        compiledPrograms.forEach((file, program) -> {
            WallWeaver own = new WallWeaver(allowed, program.classes(), ClassLoader.getPlatformClassLoader());
            Map<String, byte[]> woven = Map.copyOf(Maps.transformValues(program.classes(), own::weave));
            programs.put(file, new ProgramFiles(program.className(), woven, program.complaint()));
        });
    }

    private void compileChecks(Path folder) throws IOException {
        Path repl = Files.createDirectories(folder.resolve("REPL"));
        for (Map.Entry<String, byte[]> each : classes.entrySet()) {
            Files.write(repl.resolve(each.getKey().replace("REPL.", "") + ".class"), each.getValue());
        }
        URL[] places = Stream.concat(
                        Stream.of(libraries.getURLs()), Stream.of(folder.toUri().toURL()))
                .toArray(URL[]::new);
        try (URLClassLoader withWork = new URLClassLoader(places, libraries.getParent());
                Compiling checks = new Compiling(lib, withWork)) {
            if (isSetUp) {
                checks.cells.importGridwalk();
            }
            // Each by itself, since one that fails must cost only the checks that need it.
            Fragment.allIn(preface.toString())
                    .forEach(each -> checks.cells.compile(new Script(each.source(), "a given cell", null, false)));
            compileEach(checks, UnaryOperator.identity(), Role.CHECK);
            classes.putAll(checks.cells.classes());
            programs.putAll(checks.programs);
        }
    }

    /** Sliders and boards need a page, and no mark depends on them. */
    private static boolean opensWidgets(List<String> words) {
        return Stream.of("show", "board")
                .anyMatch(call -> Collections.indexOfSubList(words, List.of("Live", ".", call)) >= 0);
    }
}
