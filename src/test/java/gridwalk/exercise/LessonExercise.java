package gridwalk.exercise;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An exercise as its lesson sets it.
 *
 * @param check the name of its method in {@link Check}
 * @param method the name of the student's method
 * @param earlier the lesson's solutions before this one, which it may call
 */
record LessonExercise(String check, String method, String solution, String earlier) {
    private static final Pattern STUB_AND_SOLUTION = Pattern.compile(
            "(?s)Check\\.todo\\(\\);\n}\nCheck\\.(\\w+)\\([^\n]*-> (my\\w+)\\(.*?<summary>Solution</summary>.*?```java\n(.*?)```");

    /** Lesson 00 only borrows an exercise of lesson 01. */
    static List<LessonExercise> all() throws IOException {
        List<LessonExercise> all = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("notebooks"))) {
            for (Path lesson : files.filter(
                            file -> file.getFileName().toString().matches("(?!00)\\d\\d-.*\\.ipynb"))
                    .sorted()
                    .toList()) {
                StringBuilder earlier = new StringBuilder();
                Matcher found = STUB_AND_SOLUTION.matcher(textOf(lesson));
                while (found.find()) {
                    all.add(new LessonExercise(found.group(1), found.group(2), found.group(3), earlier.toString()));
                    earlier.append(found.group(3));
                }
            }
        }
        return all;
    }

    private static String textOf(Path lesson) throws IOException {
        return JsonParser.parseString(Files.readString(lesson))
                .getAsJsonObject()
                .getAsJsonArray("cells")
                .asList()
                .stream()
                .flatMap(cell -> cell.getAsJsonObject().getAsJsonArray("source").asList().stream())
                .map(JsonElement::getAsString)
                .collect(Collectors.joining());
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
