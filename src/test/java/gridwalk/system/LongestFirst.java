package gridwalk.system;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.ClassOrdererContext;

/** Starts the longest classes first, so that the run does not end with one of them on one core. */
final class LongestFirst implements ClassOrderer {
    private static final List<String> LONGEST = List.of(
            "LessonsIT",
            "ShippedMutantsIT",
            "SlidesIT",
            "HubIT",
            "SlidersIT",
            "ReleasedHomeworkIT",
            "SiteIT",
            "OwnMastersIT",
            "StoppingIT",
            "RealStartIT",
            "LauncherIT",
            "GradescopeIT",
            "ProgramAnswersIT",
            "GradingIT",
            "HomeworkIT",
            "PlayerIT",
            "ReferenceIT",
            "ReleasedLessonsIT",
            "PackageIT");

    @Override
    public void orderClasses(ClassOrdererContext context) {
        context.getClassDescriptors()
                .sort(Comparator.comparingInt(each -> rank(each.getTestClass().getSimpleName())));
    }

    private static int rank(String name) {
        return LONGEST.contains(name) ? LONGEST.indexOf(name) : LONGEST.size();
    }
}
