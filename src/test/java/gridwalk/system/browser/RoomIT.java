package gridwalk.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import gridwalk.Notebooks;
import gridwalk.classroom.room.RoomServer;
import gridwalk.system.NotebookPage;
import gridwalk.system.WebBrowser;
import java.net.InetAddress;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A student in JupyterLab, and the teacher's page. The student sits apart from the other tests' kernels. */
@Tag("browser")
class RoomIT {
    private static final String NAME = "<i>Me</i>";

    @Test
    void aMistakeAHandAGuessAndAVoteReachTheTeacher(@TempDir Path rooms) throws Exception {
        try (RoomServer room =
                        RoomServer.open(rooms, InetAddress.getLoopbackAddress(), 0, false, (name, content) -> content);
                NotebookPage student = NotebookPage.openNew(
                        "room.ipynb",
                        Notebooks.of(
                                Notebooks.SET_UP + "\nSystem.setProperty(\"gridwalk.seats\", \"" + rooms
                                        + "\");\nRoom.join(\"" + room.code() + "\", \"" + NAME + "\")",
                                "int myWrap(int p, int s, int n) { return (p + s) % n; }\n"
                                        + "Check.wrap((p, s, n) -> myWrap(p, s, n));\nRoom.raiseHand()",
                                "Ask.choice(\"Which?\", \"This\", \"That\")"));
                Page teacher = WebBrowser.chromium().newPage()) {
            student.page().bringToFront();
            student.runAll();
            student.output(2).locator("button:text('That')").click();

            teacher.navigate(room.page().toString());
            assertThat(teacher.locator("tbody .name")).hasText(NAME);
            teacher.locator("#mistakes button").click();
            assertThat(teacher.locator("#slide h2")).hasText("1 fails on myWrap(0, -1, 2)");
            teacher.keyboard().press("Escape");
            teacher.getByText("Play").click();
            assertThat(teacher.frameLocator("iframe").locator(".gw-live")).containsText("return (p + s) % n;");
            assertThat(teacher.locator("#projector")).not().containsText("Me");
            teacher.keyboard().press("Escape");

            teacher.getByText("Ask again").click();
            student.page().locator(".gw-room-question").getByText("B. This").click();
            teacher.getByText("Bars").click();
            assertThat(teacher.locator(".bar"))
                    .hasText(new String[] {"1 in round 1", "0 in round 2", "0 in round 1", "1 in round 2"});
        }
    }
}
