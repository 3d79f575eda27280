package gridwalk.classroom.platform;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.StreamSupport;

/** Lists what a class handed in, in the same way for a zip and for a folder. */
public final class Download {
    /** What a student's own zip may hold, in words. */
    public static final String STUDENT_LIMIT = Unpacker.STUDENT.toString();

    /** A download may be in a folder, a student's zip in the download, and one more zip in that. */
    private static final int MAX_ZIP_DEPTH = 3;

    private final Unpacker unpacker;

    private Download(Path scratch) {
        this.unpacker = new Unpacker(scratch);
    }

    /** Returns the files and folders of {@code in}, in order of name. What is zipped is unpacked in {@code scratch}. */
    public static List<Item> items(Path in, Path scratch) throws IOException {
        Download download = new Download(scratch);
        boolean isZip = !Files.isDirectory(in);
        List<Item> outer = isZip ? download.unpacker.unpack(in, List.of(), Unpacker.BATCH) : walk(in);
        Unpacker.Limit limit = outer.size() == 1 && !isNamed(outer.get(0)) ? Unpacker.BATCH : Unpacker.STUDENT;
        Map<String, List<Item>> byTop =
                download.withZipsOpened(outer, limit, MAX_ZIP_DEPTH).stream().collect(groupingBy(Item::top));
        return byTop.values().stream()
                .flatMap(items -> unwrapped(items, isZip && byTop.size() == 1).stream())
                .filter(item -> !item.name().equals("index.html")) // It is Brightspace's table of contents.
                .sorted(comparing(Item::name))
                .toList();
    }

    /** A zip that cannot be opened stays as it is, so that it costs only the student who sent it. */
    private List<Item> withZipsOpened(List<Item> items, Unpacker.Limit limit, int depth) {
        List<Item> opened = new ArrayList<>();
        for (Item item : items) {
            List<Item> inside = depth > 0 && Item.isZip(item.name()) ? contents(item, limit) : List.of();
            opened.addAll(inside.isEmpty() ? List.of(item) : withZipsOpened(inside, Unpacker.STUDENT, depth - 1));
        }
        return opened;
    }

    private List<Item> contents(Item zip, Unpacker.Limit limit) {
        try {
            return Files.isRegularFile(zip.file()) ? unpacker.unpack(zip.file(), zip.parts(), limit) : List.of();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    /** Looks inside an outermost folder or zip if it holds a class, and not one student's work. */
    private static List<Item> unwrapped(List<Item> items, boolean isAllOfAZip) {
        List<Item> inside = items.stream()
                .filter(item -> item.parts().size() > 1)
                .map(item -> new Item(item.parts().subList(1, item.parts().size()), item.file()))
                .toList();
        long students = inside.stream()
                .filter(item -> isAllOfAZip || isNamed(item))
                .map(item -> DownloadName.of(item.top()))
                // A student's own draft_1_2_x and draft_1_3_x would pass for two of Canvas's ids.
                .map(name -> name.platform() == Platform.CANVAS ? name.who() : name.who() + name.id())
                .distinct()
                .count();
        boolean holdsAClass = students > 1 || inside.stream().anyMatch(GradescopeExport::isMetadata);
        return holdsAClass && !isNamed(items.get(0)) ? inside : items;
    }

    private static boolean isNamed(Item item) {
        return DownloadName.of(item.top()).platform() != Platform.NONE;
    }

    private static List<Item> walk(Path root) throws IOException {
        List<Item> items = new ArrayList<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return folder.equals(root) || add(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                add(file);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (file.equals(root)) {
                    throw failure;
                }
                add(file);
                return FileVisitResult.CONTINUE;
            }

            private boolean add(Path path) {
                List<String> parts = StreamSupport.stream(root.relativize(path).spliterator(), false)
                        .map(Path::toString)
                        .toList();
                return parts.stream().noneMatch(Item.CLUTTER.asMatchPredicate()) && items.add(new Item(parts, path));
            }
        });
        return items;
    }
}
