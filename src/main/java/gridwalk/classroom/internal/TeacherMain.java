package gridwalk.classroom.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The launcher's way in: {@code PROJECT SECONDS homework OUT} or {@code PROJECT SECONDS grade IN OUT}. */
public final class TeacherMain {
    private TeacherMain() {}

    /** Exits with 2 if it refuses its input, and with 1 if it cannot read or write. */
    public static void main(String[] args) throws InterruptedException {
        try {
            run(Path.of(args[0]), Integer.parseInt(args[1]), List.of(args).subList(2, args.length));
        } catch (Refusal refusal) {
            say(refusal.reason());
            System.exit(2);
        } catch (IOException fault) {
            say("could not finish: " + fault);
            System.exit(1);
        }
    }

    private static void run(Path project, int secondsPerCell, List<String> command)
            throws IOException, Refusal, InterruptedException {
        List<Path> masters = List.of(project.resolve("src/homework"));
        try (Nbgrader nbgrader = new Nbgrader(project, secondsPerCell)) {
            Runtime.getRuntime().addShutdownHook(new Thread(nbgrader::close)); // for Ctrl-C
            if (command.get(0).equals("homework")) {
                new HomeworkCommand(masters, project.resolve("lib/setup.jsh"), nbgrader, TeacherMain::say)
                        .run(Path.of(command.get(1)), List.of(), true);
            } else {
                new GradeCommand(masters, nbgrader, TeacherMain::say)
                        .run(Path.of(command.get(1)), Path.of(command.get(2)), Optional.empty());
            }
        }
    }

    private static void say(String message) {
        System.err.println("Gridwalk: " + message);
    }
}
