package gridwalk.classroom.master;

import com.google.common.collect.Maps;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The assignments in some folders of masters. A master that cannot be used does not spoil the rest.
 *
 * @param faults what is wrong with each such master, by its name
 */
public record Masters(List<Assignment> assignments, Map<String, String> faults) {
    /** A master in a later folder takes the place of one with the same name in an earlier one. */
    public static Masters read(List<Path> folders) throws IOException, Refusal {
        Map<String, Path> files = new TreeMap<>();
        for (Path folder : folders) {
            for (Path file : notebooksIn(folder)) {
                files.put(withoutSuffix(file.getFileName().toString()), file);
            }
        }
        if (files.isEmpty()) {
            throw new Refusal(folders.get(0) + " must hold the assignments' master notebooks, but it has none");
        }
        Masters masters = new Masters(new ArrayList<>(), new TreeMap<>());
        for (Map.Entry<String, Path> master : files.entrySet()) {
            try {
                masters.assignments.add(Assignment.read(master.getKey(), master.getValue()));
            } catch (Refusal fault) {
                masters.faults.put(master.getKey(), master.getValue() + ": " + fault.reason());
            }
        }
        return masters;
    }

    private static List<Path> notebooksIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches("[^.].*\\.ipynb"))
                    .toList();
        }
    }

    private static String withoutSuffix(String name) {
        return name.replaceFirst("\\.ipynb$", "");
    }

    /** Returns those with these names, or all of them if there is no name. */
    public Masters named(List<String> typed) throws Refusal {
        List<String> names = typed.stream().map(Masters::withoutSuffix).toList();
        Set<String> known = new TreeSet<>(faults.keySet());
        assignments.forEach(assignment -> known.add(assignment.name()));
        for (String name : names) {
            if (!known.contains(name)) {
                throw new Refusal("NAME = " + name + ", but it must be one of " + String.join(", ", known));
            }
        }
        Predicate<String> isChosen = name -> names.isEmpty() || names.contains(name);
        return new Masters(
                assignments.stream()
                        .filter(assignment -> isChosen.test(assignment.name()))
                        .toList(),
                Maps.filterKeys(faults, isChosen::test));
    }
}
