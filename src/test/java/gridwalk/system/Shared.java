package gridwalk.system;

import com.google.common.base.Suppliers;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Makes what many test classes use once, when the first of them asks, and closes it when the tests end. */
public final class Shared {
    private static final Path FOLDERS = Project.ORIGINAL.resolve("target/shared");

    private Shared() {}

    public static <T extends AutoCloseable> Supplier<T> untilExit(Callable<T> start) {
        return Suppliers.memoize(() -> {
            try {
                T started = start.call();
                Runtime.getRuntime().addShutdownHook(new Thread(new FutureTask<>(() -> {
                    started.close();
                    return null;
                })));
                return started;
            } catch (Exception e) {
                throw new IllegalStateException("it did not start", e);
            }
        });
    }

    /** Returns an empty folder that outlasts a test class. */
    public static Path newFolder(String name) throws IOException {
        Path folder = Files.createDirectories(FOLDERS.resolve(name));
        MoreFiles.deleteDirectoryContents(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        return folder;
    }
}
