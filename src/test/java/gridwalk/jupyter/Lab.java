package gridwalk.jupyter;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;

/** A real JupyterLab, started by the launcher on loopback. */
record Lab(Command.Running server, int port, String token) implements AutoCloseable {
    static Lab start(Project project) throws IOException, InterruptedException {
        int port = freePort();
        return start(project.launcher("--no-browser", "--port=" + port, "--expose-app-in-browser")
                .with(KernelOptions.VARIABLE, KernelOptions.QUICK));
    }

    /** Starts the given launcher command, and reads the address that it prints. */
    static Lab start(Command launcher) throws IOException, InterruptedException {
        Command.Running server = launcher.start();
        try {
            URI address = URI.create(server.awaitMessage("http://127\\.0\\.0\\.1:\\d+/\\S*\\?token=\\w+(?=\\s)"));
            return new Lab(server, address.getPort(), address.getQuery().substring("token=".length()));
        } catch (AssertionError e) {
            server.close();
            throw e;
        }
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    String origin() {
        return "http://127.0.0.1:" + port;
    }

    /** Returns the address of a path such as /api/status, with the token. */
    String url(String path) {
        return origin() + path + "?token=" + token;
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
