package gridwalk.system;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.ClassOrdererContext;

/**
 * Starts the longest classes first, so that the run does not end with one of them on one core. Two of JUnit's threads
 * take classes from the front, and one from the back, so the short ones go between.
 */
final class LongestFirst implements ClassOrderer {
    private static final List<String> FRONT = List.of(
            "LessonsIT",
            "ShippedMutantsIT",
            "SlidesIT",
            "HubIT",
            "SlidersIT",
            "WalledRunnerIT",
            "ReleasedHomeworkIT",
            "SiteIT",
            "StoppingIT",
            "GradingIT",
            "PlayerIT",
            "ProgramAnswersIT",
            "ReleasedLessonsIT",
            "FirefoxIT",
            "ReferenceIT",
            "BrowserIT",
            "TraceIT");

    private static final List<String> BACK = List.of(
            "OwnMastersIT",
            "GradescopeIT",
            "RealStartIT",
            "HomeworkIT",
            "MarkingIT",
            "LauncherIT",
            "PythonTestsIT",
            "PackageIT",
            "LibraryIT",
            "TracePlayerIT",
            "RoomIT",
            "LostProcessesIT");

    @Override
    public void orderClasses(ClassOrdererContext context) {
        context.getClassDescriptors()
                .sort(Comparator.comparingInt(each -> rank(each.getTestClass().getSimpleName())));
    }

    private static int rank(String name) {
        if (FRONT.contains(name)) {
            return FRONT.indexOf(name) - FRONT.size();
        }
        return BACK.contains(name) ? BACK.size() - BACK.indexOf(name) : 0;
    }
}
