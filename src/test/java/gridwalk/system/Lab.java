package gridwalk.system;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.function.Supplier;

/** A real JupyterLab, started by the launcher in this folder, on loopback. */
public record Lab(Command.Running server, Path folder, int port, String token) implements AutoCloseable {
    private static final Supplier<Lab> SHARED = Shared.untilExit(() -> {
        Project project = Project.copyTo(Shared.newFolder("lab"), "docs");
        return start(project.quickLauncher("--no-browser", "--port=" + freePort(), "--expose-app-in-browser"));
    });

    /** Returns the JupyterLab that the browser tests share. Each gives the files that it adds names of their own. */
    public static Lab shared() {
        return SHARED.get();
    }

    /** Starts the given launcher command, and reads the address that it prints. */
    public static Lab start(Command launcher) throws IOException, InterruptedException {
        Command.Running server = launcher.start();
        try {
            URI address = URI.create(server.awaitMessage("http://127\\.0\\.0\\.1:\\d+/\\S*\\?token=\\w+(?=\\s)"));
            return new Lab(
                    server,
                    launcher.folder(),
                    address.getPort(),
                    address.getQuery().substring("token=".length()));
        } catch (AssertionError e) {
            server.close();
            throw e;
        }
    }

    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    public Path notebook(String name) {
        return folder.resolve("notebooks").resolve(name);
    }

    public String origin() {
        return "http://127.0.0.1:" + port;
    }

    /** Returns the address of a path such as /api/status, with the token. */
    public String url(String path) {
        return origin() + path + "?token=" + token;
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
