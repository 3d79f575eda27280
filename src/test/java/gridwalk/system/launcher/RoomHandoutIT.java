package gridwalk.system.launcher;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static gridwalk.Fixtures.filesIn;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.Notebooks;
import gridwalk.classroom.room.RoomServer;
import gridwalk.classroom.room.Vetting;
import gridwalk.system.Project;
import java.net.InetAddress;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The room asks the launcher what may go out. The rules themselves are tested in src/test/python. */
class RoomHandoutIT {
    @Test
    void aMasterIsRefusedAndALessonLosesItsWithheldSolutions(@TempDir Path scratch) throws Exception {
        Project project = Project.withoutJava(scratch);
        project.launcher("solutions", "withhold").run().succeeded();
        Path master = scratch.resolve("week-5.ipynb");
        Notebooks.write(master, "// Hidden check: 1 point\nmyTwice(2) == 4");
        Vetting vetting = Vetting.byTheLauncherOf(scratch);
        try (RoomServer room =
                RoomServer.open(scratch.resolve("rooms"), InetAddress.getLoopbackAddress(), 0, false, vetting)) {
            assertEquals(
                    "week-5.ipynb was not handed out, since it has a model answer or a hidden check in cell 1.",
                    handOut(room, master));
            assertEquals("{}", handOut(room, project.resolve("notebooks/01-square-construction.ipynb")));

            StringBuilder saved = new StringBuilder();
            for (Path file : filesIn(room.saved())) {
                saved.append(Files.readString(file, ISO_8859_1));
            }
            assertContains("The solution comes later", saved.toString());
            assertLacks("<summary>Solution", saved.toString());
            assertLacks("myTwice", saved.toString());
        }
    }

    private static String handOut(RoomServer room, Path file) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(room.page()
                        .resolve("/handout?name=" + file.getFileName() + "&"
                                + room.page().getQuery()))
                .POST(HttpRequest.BodyPublishers.ofFile(file))
                .build();
        return HttpClient.newHttpClient()
                .send(request, HttpResponse.BodyHandlers.ofString())
                .body();
    }
}
