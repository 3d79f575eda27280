package gridwalk.cell;

import org.jspecify.annotations.Nullable;

/** What an evaluator leaves to the program that it runs in. */
public interface Host {
    /** Carries out a line that begins with {@code %}, or a whole cell that begins with {@code %%}. */
    @Nullable
    Object magic(String text) throws Exception;

    /** Shows the value of a cell's last line. It is called as the cell's own code is, since it may run more of that. */
    void show(Object value);

    /** Shows a remark that is no error. */
    void note(String sentences);
}
