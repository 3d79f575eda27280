package gridwalk.classroom.ipynb;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.internal.Words;
import java.util.List;

/**
 * Any cell of a notebook.
 *
 * @param number its place, from 1
 * @param part the nearest heading above it; empty if there is none
 */
public record NotebookCell(JsonElement json, int number, String part) {
    public boolean isCode() {
        return Json.text(json, "cell_type").equals("code");
    }

    public String source() {
        return Json.text(json, "source");
    }

    /** Returns the source with each pasted picture written into it, so that it can be shown in another notebook. */
    public String sourceWithPictures() {
        String text = source();
        if (Json.at(json, "attachments") instanceof JsonObject attachments) {
            for (String name : attachments.keySet()) {
                for (String type : List.of("image/png", "image/jpeg", "image/gif")) {
                    String data = Json.text(attachments, name, type).replaceAll("[^A-Za-z0-9+/=]", "");
                    text = data.isEmpty()
                            ? text
                            : text.replace("(attachment:" + name + ")", "(data:" + type + ";base64," + data + ")");
                }
            }
        }
        return text;
    }

    /** Returns the id that an editor gives every cell. */
    public String editorsId() {
        return Json.text(json, "id");
    }

    /** Returns nbgrader's id, which only the cells that matter to grading have. */
    public String gradeId() {
        return setting("grade_id");
    }

    public double points() {
        String points = setting("points");
        return points.matches("\\d+(\\.\\d+)?") ? Double.parseDouble(points) : 0;
    }

    /** Returns whether its points are for the teacher to give. */
    public boolean isMarkedByHand() {
        return is("task") || (is("grade") && is("solution"));
    }

    /** Returns whether the student writes in it. */
    public boolean isAnswer() {
        return is("solution");
    }

    public CodeCell asCode() {
        Role role = isAnswer() ? Role.ANSWER : is("grade") ? Role.CHECK : is("locked") ? Role.GIVEN : Role.ADDED;
        return new CodeCell(role, gradeId(), role == Role.CHECK ? points() : 0, source(), part);
    }

    /** Returns whether this is that cell of the handout, edited or not. */
    public boolean isVersionOf(NotebookCell original) {
        if (!gradeId().isEmpty()) {
            return gradeId().equals(original.gradeId());
        }
        return (!editorsId().isEmpty() && editorsId().equals(original.editorsId()))
                || (!original.isAnswer()
                        && source().strip().equals(original.source().strip()));
    }

    /** Returns one of nbgrader's flags: "grade", "solution", "locked" or "task". */
    public boolean is(String flag) {
        return setting(flag).equals("true");
    }

    private String setting(String name) {
        return Json.text(json, "metadata", "nbgrader", name);
    }

    /** Returns words by which a teacher can find it. */
    @Override
    public String toString() {
        String firstLine = source().strip().lines().findFirst().orElse("");
        return "cell " + number + " (\"" + Words.shortened(firstLine, 50) + "\")";
    }
}
