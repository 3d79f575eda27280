package gridwalk.classroom.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Utf8;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/**
 * Unpacks zips into a scratch folder. Each entry gets a numbered folder and a sanitised name there, so no name in a zip
 * can lead outside, replace another, or be one that this system refuses.
 */
final class Unpacker {
    /** How much may be unpacked. */
    record Limit(int files, int megabytes) {
        @Override
        public String toString() {
            return files + " files and " + megabytes + " MB";
        }
    }

    /** For a whole batch, with the zips inside it. */
    static final Limit BATCH = new Limit(100_000, 4_000);

    static final Limit STUDENT = new Limit(2_000, 200);

    private static final int MAX_NAME = 100;

    /** Any other compression method needs a further library. Windows uses Deflate64 for large files. */
    private static final Set<ZipMethod> METHODS =
            EnumSet.of(ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

    private final Path scratch;
    private int files;
    private double megabytes;

    Unpacker(Path scratch) {
        this.scratch = scratch;
    }

    /** Returns the zip's entries, named as if they were in {@code folder}. Sizes are checked before any is written. */
    List<Item> unpack(Path archive, List<String> folder, Limit limit) throws IOException {
        try (ZipFile zip =
                ZipFile.builder().setPath(archive).setCharset("IBM437").get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            double size = entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum() / (1 << 20);
            require(entries.size(), size, limit);
            require(files + entries.size(), megabytes + size, BATCH);
            megabytes += size;
            List<Item> items = new ArrayList<>();
            for (ZipArchiveEntry entry : entries) {
                List<String> parts = partsOf(entry);
                if (!parts.isEmpty() && parts.stream().noneMatch(Item.CLUTTER.asMatchPredicate())) {
                    Path file = extract(zip, entry, parts.get(parts.size() - 1));
                    items.add(new Item(
                            Stream.concat(folder.stream(), parts.stream()).toList(), file));
                }
            }
            return items;
        }
    }

    private static void require(int files, double megabytes, Limit limit) throws ZipException {
        if (files > limit.files() || megabytes > limit.megabytes()) {
            throw new ZipException(
                    "it holds %s files and %s MB, but the limit is %s".formatted(files, Math.round(megabytes), limit));
        }
    }

    /** A zip that names no encoding is in IBM437 by the standard, but macOS and Linux write UTF-8 without saying so. */
    private static List<String> partsOf(ZipArchiveEntry entry) {
        boolean isUnmarkedUtf8 =
                entry.getNameSource() == ZipArchiveEntry.NameSource.NAME && Utf8.isWellFormed(entry.getRawName());
        String name = isUnmarkedUtf8 ? new String(entry.getRawName(), UTF_8) : entry.getName();
        return Splitter.onPattern("[/\\\\]")
                .splitToStream(name)
                .filter(part -> !part.matches("\\.{0,2}"))
                .toList();
    }

    private Path extract(ZipFile zip, ZipArchiveEntry entry, String name) throws IOException {
        Path place = Files.createDirectory(scratch.resolve(String.valueOf(files++)));
        if (entry.isDirectory()) {
            return place;
        }
        String plain = name.replaceAll("[^\\w.-]", "_");
        Path file = place.resolve(plain.substring(Math.max(0, plain.length() - MAX_NAME)));
        if (entry.getGeneralPurposeBit().usesEncryption()
                || !METHODS.contains(ZipMethod.getMethodByCode(entry.getMethod()))) {
            throw new ZipException(plain + " in it is locked, or compressed in an unusual way");
        }
        // Reading stops at the stated size, so an entry that understates it fails the checksum.
        try (CheckedInputStream content =
                new CheckedInputStream(ByteStreams.limit(zip.getInputStream(entry), entry.getSize()), new CRC32())) {
            Files.copy(content, file);
            if (content.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(plain + " in it is damaged");
            }
        }
        return file;
    }
}
