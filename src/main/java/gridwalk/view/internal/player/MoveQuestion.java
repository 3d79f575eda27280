package gridwalk.view.internal.player;

import gridwalk.grid.Cell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The words with which a quiz asks for one frame's move. Where they are empty, the script has plain ones of its own. */
public final class MoveQuestion {
    private final Map<Cell, String> reasons = new LinkedHashMap<>();
    private String prompt = "";
    private String otherwise = "";

    /** Sets the question, and the reason for any wrong cell that has none of its own. */
    public void ask(String newPrompt, String reason) {
        prompt = newPrompt;
        otherwise = reason;
    }

    public void refuse(Cell cell, String reason) {
        reasons.put(cell, reason);
    }

    boolean isEmpty() {
        return prompt.isEmpty() && reasons.isEmpty();
    }

    /** Returns the two sentences, and then row, column and reason for each cell, counted from the window's corner. */
    List<Object> flattened(Cell corner) {
        List<Object> flat = new ArrayList<>(List.of(prompt, otherwise));
        reasons.forEach((cell, reason) ->
                flat.addAll(List.of((long) cell.row() - corner.row(), (long) cell.column() - corner.column(), reason)));
        return flat;
    }
}
