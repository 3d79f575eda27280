package gridwalk.classroom.master;

import com.google.common.base.Splitter;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What a master lets its submissions use besides what every course needs. It says so in comments of its given cells.
 *
 * @param data the files beside the master that "// Data files: a.txt, b.csv" names, by name
 * @param allowed the classes and packages that "// Also allow: java.net.URI, org.example.*" names
 */
public record Needs(Map<String, byte[]> data, List<String> allowed) {
    public static final Needs NONE = new Needs(Map.of(), List.of());

    private static final int MAX_MEGABYTES = 20;

    public static Needs of(Path master, List<CodeCell> given) throws IOException, Refusal {
        Map<String, byte[]> data = new TreeMap<>();
        for (String name : listed("data files?", given)) {
            if (!name.matches("[^./\\\\:][^/\\\\:]*")
                    || name.endsWith(".ipynb")
                    || !Files.isRegularFile(master.resolveSibling(name))) {
                throw new Refusal("its data file \"" + name + "\" must be a file beside the master, and no notebook");
            }
            if (Files.size(master.resolveSibling(name)) > MAX_MEGABYTES * 1_000_000L) {
                throw new Refusal("its data file \"" + name + "\" must be at most " + MAX_MEGABYTES + " MB");
            }
            data.put(name, Files.readAllBytes(master.resolveSibling(name)));
        }
        return new Needs(data, listed("also allow", given));
    }

    private static List<String> listed(String label, List<CodeCell> cells) {
        Pattern line = Pattern.compile("(?im)^\\h*//\\h*" + label + "\\h*:(.*)");
        return cells.stream()
                .flatMap(cell -> line.matcher(cell.source()).results())
                .flatMap(found ->
                        Splitter.on(',').trimResults().omitEmptyStrings().splitToStream(found.group(1)))
                .toList();
    }
}
