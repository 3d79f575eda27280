package gridwalk.exercise;

import com.google.common.collect.Iterables;
import gridwalk.Lesson;
import gridwalk.exercise.internal.lessons.ConstructionExercises;
import gridwalk.exercise.internal.lessons.KnightExercises;
import gridwalk.exercise.internal.lessons.MagicExercises;
import gridwalk.exercise.internal.lessons.NumberExercises;
import gridwalk.exercise.internal.lessons.PermutationExercises;
import gridwalk.exercise.internal.lessons.PlaneExercises;
import gridwalk.exercise.internal.lessons.SpiralExercises;
import gridwalk.exercise.internal.lessons.SquareExercises;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An exercise as its lesson sets it.
 *
 * @param check the name of its method in {@link Check}
 * @param method the name of the student's method
 * @param earlier the lesson's solutions before this one, which it may call
 */
public record LessonExercise(String check, String method, Lesson.Task task, String earlier) {
    private static final Pattern CHECK = Pattern.compile("Check\\.(\\w+)\\(.*-> (my\\w+)\\(.*");

    /** Returns those that {@link Check} has a method for. Lesson 00 only borrows one of lesson 01. */
    public static List<LessonExercise> all() throws IOException {
        List<LessonExercise> all = new ArrayList<>();
        for (Lesson lesson : Iterables.skip(Lesson.all(), 1)) {
            StringBuilder earlier = new StringBuilder();
            for (Lesson.Task task : lesson.tasks()) {
                Matcher check = CHECK.matcher(task.check());
                if (check.matches()) {
                    all.add(new LessonExercise(check.group(1), check.group(2), task, earlier.toString()));
                    earlier.append(task.solution());
                }
            }
        }
        return all;
    }

    @SuppressWarnings("unchecked") // Answers are found by reflection, so their types are not known here.
    Exercise<Object> exercise() throws ReflectiveOperationException {
        Method maker = Stream.of(
                        ConstructionExercises.class,
                        KnightExercises.class,
                        MagicExercises.class,
                        NumberExercises.class,
                        PermutationExercises.class,
                        PlaneExercises.class,
                        SpiralExercises.class,
                        SquareExercises.class)
                .flatMap(owner -> Stream.of(owner.getMethods()))
                .filter(candidate -> candidate.getName().equals(check))
                .findFirst()
                .orElseThrow();
        return (Exercise<Object>) maker.invoke(null);
    }

    @Override
    public String toString() {
        return check;
    }
}
