package gridwalk.classroom.platform;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads who sent each folder of a Gradescope export. It reads YAML nodes, so that an id such as 007 stays text. */
final class GradescopeExport {
    private static final String METADATA = "submission_metadata.yml";
    private static final int MAX_CHARACTERS = 50 << 20;

    private GradescopeExport() {}

    static boolean isMetadata(Item item) {
        return item.name().equals(METADATA);
    }

    /** Returns the senders by the name of their folder; a group has several. */
    static Map<String, List<Sender>> senders(Path metadata) throws IOException {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MAX_CHARACTERS);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE); // Nodes are shared, so aliases cost nothing.
        options.setTagInspector(tag -> true); // No object is made from a tag.
        Map<String, List<Sender>> senders = new LinkedHashMap<>();
        try (Reader text = Files.newBufferedReader(metadata)) {
            fields(new Yaml(options).compose(text)).forEach((folder, submission) -> {
                if (fields(submission).get(":submitters") instanceof SequenceNode group
                        && !group.getValue().isEmpty()) {
                    senders.put(
                            folder,
                            group.getValue().stream()
                                    .map(member -> sender(member, folder))
                                    .toList());
                }
            });
        } catch (YAMLException damaged) {
            throw new IOException(METADATA + " is damaged, or longer than " + (MAX_CHARACTERS >> 20) + " MB", damaged);
        }
        return senders;
    }

    private static Sender sender(Node member, String folder) {
        Map<String, Node> fields = fields(member);
        String id = text(fields.get(":sid"), text(fields.get(":email"), ""));
        return new Sender(text(fields.get(":name"), folder), id, false);
    }

    private static Map<String, Node> fields(@Nullable Node node) {
        Map<String, Node> fields = new LinkedHashMap<>();
        if (node instanceof MappingNode mapping) {
            mapping.getValue().forEach(field -> fields.put(text(field.getKeyNode(), ""), field.getValueNode()));
        }
        return fields;
    }

    private static String text(@Nullable Node node, String otherwise) {
        return node instanceof ScalarNode scalar
                        && !scalar.getTag().equals(Tag.NULL)
                        && !scalar.getValue().isBlank()
                ? scalar.getValue()
                : otherwise;
    }
}
