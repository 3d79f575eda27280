package gridwalk.system.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.system.Command;
import gridwalk.system.Project;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gridwalk as another Maven project's dependency. */
class LibraryIT {
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>example</groupId><artifactId>user</artifactId><version>1</version>
              <properties><maven.compiler.release>17</maven.compiler.release></properties>
              <dependencies>
                <dependency>
                  <groupId>gridwalk</groupId><artifactId>gridwalk</artifactId><version>%s</version>
                </dependency>
              </dependencies>
            </project>
            """.formatted(System.getProperty("gridwalk.version"));

    private static final String PROGRAM = """
            public class User {
                public static void main(String[] args) {
                    var walk = gridwalk.knight.Walker.knight().walk();
                    gridwalk.view.Show.save(walk, "walk.svg");
                    System.out.print(walk.last() + " " + gridwalk.view.Show.table(walk).rowCount());
                }
            }
            """;

    @TempDir
    Path scratch;

    @Test
    void anotherProjectCanUseTheInstalledJarWhichHasJavadoc() throws Exception {
        Project gridwalk = Project.copyTo(
                scratch.resolve("gridwalk"), "target/build/main/classes", "target/build/teacher/classes");
        // The classes are copied, since RealStartIT has a build from nothing.
        maven(gridwalk.root(), "-Dmaven.main.skip", "-Dmaven.test.skip", "install", "javadoc:javadoc");
        assertTrue(Files.exists(gridwalk.resolve("target/reports/apidocs/gridwalk/knight/Walker.html")));

        Path user = scratch.resolve("user");
        Files.writeString(Files.createDirectories(user.resolve("src/main/java")).resolve("User.java"), PROGRAM);
        Files.writeString(user.resolve("pom.xml"), POM);
        maven(
                user,
                "org.apache.maven.plugins:maven-compiler-plugin:3.14.1:compile",
                "org.apache.maven.plugins:maven-dependency-plugin:3.9.0:build-classpath",
                "-Dmdep.outputFile=classpath");
        String classPath = "target/classes" + File.pathSeparator + Files.readString(user.resolve("classpath"));
        Command.Result result = Command.in(
                        user, "java", "-XX:TieredStopAtLevel=1", "-Djava.awt.headless=true", "-cp", classPath, "User")
                .run()
                .succeeded();
        assertEquals("2084 2016", result.out());
        assertTrue(Files.readString(user.resolve("walk.svg")).contains("<svg"));
    }

    /** Installs to a scratch repository, and only reads the user's own. */
    private void maven(Path project, String... arguments) throws Exception {
        Command.in(project, arguments)
                .through(
                        "mvn",
                        "--batch-mode",
                        "--quiet",
                        "-Dmaven.repo.local=" + scratch.resolve("repository"),
                        "-Dmaven.repo.local.tail=" + System.getProperty("localRepository"))
                .run()
                .succeeded();
    }
}
