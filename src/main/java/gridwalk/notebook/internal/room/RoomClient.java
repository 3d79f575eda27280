package gridwalk.notebook.internal.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.gson.Gson;
import gridwalk.internal.room.JoinCode;
import gridwalk.internal.room.RoomRules;
import java.io.IOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509ExtendedTrustManager;

/** Sends one seat's messages over TLS, to the room whose certificate the join code names and to no other. */
public final class RoomClient {
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    /** A whole class may be fetching a large file over one wireless network. */
    private static final Duration PATIENCE_WITH_A_FILE = Duration.ofMinutes(5);

    /** The room's answer: an HTTP status, and JSON, a file, or the reason for a refusal. */
    @SuppressWarnings("ArrayRecordComponent") // It is read once, and never compared.
    public record Reply(int status, byte[] body) {
        public boolean isAccepted() {
            return status == 200;
        }

        public String text() {
            return new String(body, UTF_8);
        }
    }

    private final Seat seat;
    private final HttpClient http;

    public RoomClient(Seat seat) {
        this.seat = seat;
        try {
            SSLContext tls = SSLContext.getInstance("TLSv1.3");
            tls.init(null, new TrustManager[] {new Pin(seat.code().fingerprint())}, null);
            http = HttpClient.newBuilder()
                    .sslContext(tls)
                    .version(HttpClient.Version.HTTP_1_1)
                    .proxy(HttpClient.Builder.NO_PROXY)
                    .connectTimeout(PATIENCE)
                    .build();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this Java has no TLS 1.3", e);
        }
    }

    public Seat seat() {
        return seat;
    }

    /** Sends a message of some kind, and waits for the reply. */
    public Reply send(String kind, Map<String, ?> message) throws IOException {
        HttpRequest request = HttpRequest.newBuilder(seat.code().uri().resolve(kind))
                .header(RoomRules.NAME_HEADER, URLEncoder.encode(seat.name(), UTF_8))
                .header(RoomRules.KEY_HEADER, seat.key())
                .header(RoomRules.PASS_HEADER, String.valueOf(seat.code().pass()))
                .POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(message)))
                .build();
        // A request's own timeout ends with the headers, and a link may be cut after them.
        Future<HttpResponse<byte[]>> reply = http.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray());
        try {
            HttpResponse<byte[]> response = reply.get(
                    (kind.equals("file") ? PATIENCE_WITH_A_FILE : PATIENCE).toMillis(), TimeUnit.MILLISECONDS);
            return new Reply(response.statusCode(), response.body());
        } catch (ExecutionException | TimeoutException e) {
            throw new IOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while waiting for the room");
        } finally {
            reply.cancel(true);
        }
    }

    /** Returns whether something answered that is not the room of the code. */
    static boolean isImpostor(IOException failure) {
        return Throwables.getCausalChain(failure).stream().anyMatch(CertificateException.class::isInstance);
    }

    /** Trusts one certificate. Java would add a check of the host's name to a plain {@code X509TrustManager}. */
    private static final class Pin extends X509ExtendedTrustManager {
        private final long fingerprint;

        Pin(long fingerprint) {
            this.fingerprint = fingerprint;
        }

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type) throws CertificateException {
            try {
                if (JoinCode.fingerprintOf(chain[0]) != fingerprint) {
                    throw new CertificateException("it is not the certificate of the join code");
                }
            } catch (GeneralSecurityException e) {
                throw new CertificateException(e);
            }
        }

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type, Socket socket)
                throws CertificateException {
            checkServerTrusted(chain, type);
        }

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type, SSLEngine engine)
                throws CertificateException {
            checkServerTrusted(chain, type);
        }

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type) throws CertificateException {
            throw new CertificateException("a notebook accepts no connections");
        }

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type, Socket socket)
                throws CertificateException {
            checkClientTrusted(chain, type);
        }

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type, SSLEngine engine)
                throws CertificateException {
            checkClientTrusted(chain, type);
        }

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}
