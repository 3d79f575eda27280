package gridwalk.internal.room;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** The rules that a notebook keeps before it sends, and that the room enforces. */
public final class RoomRules {
    /** The most bytes in a student's message. */
    public static final int MAX_MESSAGE = 16 << 10;

    /** The most bytes in a raised hand, with its code and its trace. */
    public static final int MAX_HAND = 1 << 20;

    /** The most bytes in a file that is handed out. */
    public static final int MAX_FILE = 10 << 20;

    /** A text in a message is cut off after this many characters. */
    public static final int MAX_TEXT = 400;

    /** The header that carries a student's name, URL-encoded. */
    public static final String NAME_HEADER = "Gridwalk-Name";

    /** The header that carries the secret with which a student holds that name. */
    public static final String KEY_HEADER = "Gridwalk-Key";

    /** The header that carries the join code's pass. */
    public static final String PASS_HEADER = "Gridwalk-Pass";

    /** Where an open room leaves its code, in the Gridwalk folder. */
    public static final String CODE_FILE = ".gridwalk/room-code";

    private static final int MAX_NAME = 40;

    /** No such name leads out of a folder, or is that of a file which Jupyter or a desktop would run. */
    private static final Pattern FILE_NAME = Pattern.compile(
            "[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._()-]{0,59}\\.(?i:ipynb|csv|tsv|txt|dat|json|md|java|png|jpg)");

    private RoomRules() {}

    /** Returns a student's name in its normal form, so that a space or an invisible character makes no new name. */
    public static String studentName(String name) {
        String plain = Normalizer.normalize(Require.present("name", name), Normalizer.Form.NFKC)
                .replaceAll("[\\p{Z}\\s]+", " ")
                .replaceAll("\\p{C}", "")
                .replaceAll(" +", " ")
                .strip();
        if (plain.isEmpty() || plain.length() > MAX_NAME) {
            throw Require.broken("name", Words.shortened(name, 2 * MAX_NAME), "from 1 to " + MAX_NAME + " characters");
        }
        return plain;
    }

    /** Returns the name, if a file of that name may be handed out. */
    public static String fileName(String name) {
        if (!FILE_NAME.matcher(name).matches()) {
            throw Require.broken(
                    "the file's name",
                    name,
                    "at most 60 letters, digits, spaces and . _ - ( ), and end in .ipynb, .csv, .tsv, .txt, .dat, .json,"
                            + " .md, .java, .png or .jpg");
        }
        return name;
    }
}
