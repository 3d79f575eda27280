package gridwalk.classroom.internal.platform;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.StreamSupport;

/** Lists what a class handed in, in the same way for a zip and for a folder. */
public final class Download {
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
        return unwrapped(download.withZipsOpened(outer, limit, MAX_ZIP_DEPTH), isZip).stream()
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

    /** Looks inside a lone folder if it holds the class, and not one student's work. */
    private static List<Item> unwrapped(List<Item> items, boolean isZip) {
        if (items.stream().map(Item::top).distinct().count() != 1 || isNamed(items.get(0))) {
            return items;
        }
        List<Item> inside = items.stream()
                .filter(item -> item.parts().size() > 1)
                .map(item -> new Item(item.parts().subList(1, item.parts().size()), item.file()))
                .toList();
        long students = inside.stream()
                .filter(item -> isZip || isNamed(item))
                .map(item -> DownloadName.of(item.top()))
                .map(name -> isZip || name.platform() != Platform.CANVAS ? name.who() + name.id() : name.who())
                .distinct()
                .count();
        return students > 1 || inside.stream().anyMatch(GradescopeExport::isMetadata) ? inside : items;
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
