package gridwalk.classroom.room;

import com.google.common.base.Throwables;
import com.google.common.hash.Hashing;
import gridwalk.classroom.shared.Refusal;
import gridwalk.internal.room.JoinCode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.security.KeyStore;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.DetectorConnectionFactory;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.SslConnectionFactory;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/**
 * A room that is open. On loopback, its one port takes the teacher's browser in plain HTTP and students in TLS. At any
 * other address it takes only TLS.
 *
 * @param page the teacher's address, with its token
 * @param saved the folder of this hour
 */
public record RoomServer(Server jetty, JoinCode code, URI page, Path saved) implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int MAX_THREADS = 16;
    private static final int MAX_CONNECTIONS = 2000;
    private static final int MAX_HANDS_AT_ONCE = 8;

    /**
     * Opens today's room on this port again, or a new one.
     *
     * @param port 0 for any that is free
     */
    public static RoomServer open(Path rooms, InetAddress address, int port, boolean isNew, Vetting vetting)
            throws IOException, Refusal {
        Server jetty = new Server(new QueuedThreadPool(MAX_THREADS, 2));
        try {
            return start(jetty, rooms, address, port, isNew, vetting);
        } catch (Exception e) {
            stop(jetty);
            Throwables.throwIfInstanceOf(e, Refusal.class);
            throw new IOException("the room did not open: " + e, e);
        }
    }

    private static RoomServer start(
            Server jetty, Path rooms, InetAddress address, int wantedPort, boolean isNew, Vetting vetting)
            throws Exception {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        http.addCustomizer(
                new SecureRequestCustomizer(false)); // The code names the certificate, and no host name does.
        SslContextFactory.Server tls = new SslContextFactory.Server();
        tls.setIncludeProtocols("TLSv1.3");

        // The port is taken first, since it is what keeps two rooms from writing to one hour.
        ConnectionFactory either = new DetectorConnectionFactory(new SslConnectionFactory(tls, "http/1.1"));
        int port = listen(jetty, LOOPBACK, wantedPort, either, http).getLocalPort();
        if (!address.getHostAddress().equals(LOOPBACK)) {
            ServerConnector outer =
                    listen(jetty, address.getHostAddress(), port, new SslConnectionFactory(tls, "http/1.1"), http);
            jetty.addBean(new NetworkConnectionLimit(MAX_CONNECTIONS, outer));
        }

        HourFolder folder = HourFolder.open(rooms, port, isNew);
        String token = folder.token();
        KeyStore key = folder.key();
        tls.setKeyStore(key);
        tls.setKeyStorePassword(HourFolder.KEY_PASSWORD);
        int pass = Hashing.sha256().hashUnencodedChars(token).asInt();
        JoinCode code = JoinCode.of(address, port, key.getCertificate("room"), pass);
        jetty.setHandler(doors(new StudentDoor(folder, code.pass()), new TeacherDoor(folder, code, token, vetting)));
        jetty.start();
        URI page = URI.create("http://" + LOOPBACK + ":" + port + "/?token=" + token);
        return new RoomServer(jetty, code, page, folder.path);
    }

    private static ServerConnector listen(
            Server jetty, String host, int port, ConnectionFactory first, HttpConfiguration http) throws Refusal {
        ServerConnector connector = new ServerConnector(jetty, 1, 1, first, new HttpConnectionFactory(http));
        connector.setHost(host);
        connector.setPort(port);
        connector.setAcceptQueueSize(MAX_CONNECTIONS); // A class joins all at once.
        jetty.addConnector(connector);
        try {
            connector.open();
        } catch (IOException e) {
            throw new Refusal("the room cannot listen at " + host + ":" + port + " ("
                    + Throwables.getRootCause(e).getMessage()
                    + "); is one open already? --port=N chooses another port");
        }
        return connector;
    }

    /** A raised hand is large, so only a few are read at once. */
    private static Handler doors(Door students, Door teacher) {
        QoSHandler inTurn = new QoSHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback done) {
                return (request.getConnectionMetaData().isSecure() ? students : teacher)
                        .handle(request, response, done);
            }
        });
        inTurn.includePath(StudentDoor.PATH + "hand");
        inTurn.setMaxRequestCount(MAX_HANDS_AT_ONCE);
        return inTurn;
    }

    @Override
    public void close() throws IOException {
        stop(jetty);
    }

    private static void stop(Server jetty) throws IOException {
        try {
            jetty.stop();
        } catch (Exception e) {
            throw new IOException(e);
        }
        // A connector that was opened and never started is not closed with the server.
        for (var connector : jetty.getConnectors()) {
            ((ServerConnector) connector).close();
        }
    }
}
