package gridwalk.classroom.master;

import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;

/** Makes the students' copy of a master. */
@FunctionalInterface
public interface HandoutMaker {
    /** Returns the master without its solutions, its hidden checks and its outputs. */
    Notebook release(Notebook master) throws IOException, Refusal;
}
