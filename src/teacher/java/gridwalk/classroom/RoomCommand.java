package gridwalk.classroom;

import com.google.common.net.InetAddresses;
import gridwalk.classroom.room.RoomServer;
import gridwalk.classroom.room.Vetting;
import gridwalk.classroom.shared.Refusal;
import gridwalk.internal.room.RoomRules;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** {@code ./run room}: opens the room, says how to reach it, and serves until it is interrupted. */
record RoomCommand(Path project, Consumer<String> report) {
    /** An empty address asks for this computer's own, if it has just one. */
    void run(Optional<String> address, int port, boolean isNew, boolean opensBrowser)
            throws IOException, Refusal, InterruptedException {
        if (port < 0 || port > 65_535) {
            throw new Refusal("--port = " + port + ", but it must be from 0 to 65535");
        }
        InetAddress where = address.isPresent() ? ownAddress(address.get()) : InetAddresses.forString("127.0.0.1");
        try (RoomServer room = RoomServer.open(
                project.resolve(".gridwalk/rooms"), where, port, isNew, Vetting.byTheLauncherOf(project))) {
            publish(room);
            System.out.println("Join code: " + room.code());
            System.out.println("Your page: " + room.page());
            report.accept(
                    where.isLoopbackAddress()
                            ? "only notebooks on this computer can join; for laptops, start it with --address"
                            : "laptops reach the room at " + room.code().uri().getAuthority());
            report.accept("the hour is saved in " + room.saved() + "; press Ctrl-C to close the room");
            if (opensBrowser) {
                browse(room.page(), room.saved());
            }
            room.jetty().join();
        }
    }

    /** The students of a class server read the code here, so they need not type it. */
    private void publish(RoomServer room) throws IOException {
        Path file = Files.writeString(
                project.resolve(RoomRules.CODE_FILE), room.code().toString());
        file.toFile().setReadable(true, false);
        file.toFile().deleteOnExit();
    }

    private static InetAddress ownAddress(String given) throws IOException, Refusal {
        List<String> own = new ArrayList<>();
        for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            if (network.isUp() && !network.isLoopback()) {
                network.inetAddresses()
                        .filter(Inet4Address.class::isInstance)
                        .forEach(each -> own.add(each.getHostAddress()));
            }
        }
        String chosen = given.isEmpty() && own.size() == 1 ? own.get(0) : given;
        if (!own.contains(chosen) && !chosen.equals("127.0.0.1")) {
            throw new Refusal("--address = " + (given.isEmpty() ? "nothing" : given)
                    + ", but it must be the IPv4 address of this computer on the class's network. It has "
                    + (own.isEmpty() ? "none" : String.join(", ", own)));
        }
        return InetAddresses.forString(chosen);
    }

    /** Other accounts can read a command line, so the browser is given a private file that leads to the page. */
    private void browse(URI page, Path folder) throws IOException {
        Path lead = Files.writeString(
                folder.resolve("open.html"), "<meta http-equiv=\"refresh\" content=\"0;url=" + page + "\">");
        try {
            new ProcessBuilder(
                            "python",
                            "-P",
                            "-m",
                            "webbrowser",
                            "-t",
                            lead.toUri().toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            report.accept("no browser could be started; open your page's address in one");
        }
    }
}
