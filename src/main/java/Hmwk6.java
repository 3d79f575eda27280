import gridwalk.magic.MagicSearch;
import java.io.PrintStream;
import java.util.Arrays;

/**
 * The magic-square homework of CSc 245, University of Arizona, as a command.
 *
 * <p><b>Input:</b> a starting permutation of 1 to 9, as nine arguments, or joined by commas, or run together as in
 * {@code 214365879}.
 *
 * <p><b>Method:</b> {@link MagicSearch} steps through all 362,880 permutations in lexicographic order, from the one
 * after the start round to the start itself. Each fills a 3×3 square row by row, which is magic if its three rows,
 * three columns and two diagonals all add up to 15.
 *
 * <p><b>Output:</b> the first magic square met, one row on each line, then the count of all of them.
 *
 * <pre>
 * $ java -cp lib/gridwalk.jar Hmwk6 2 1 4 3 6 5 8 7 9
 * 2 7 6
 * 9 5 1
 * 4 3 8
 * Magic squares found: 8
 * </pre>
 *
 * <p><b>Errors:</b> wrong arguments print the fault and the usage on standard error, and exit with status 2.
 */
@SuppressWarnings("DefaultPackage") // The homework fixes the command, so the class can have no package.
public final class Hmwk6 {
    private static final int SUCCESS = 0;
    private static final int WRONG_ARGUMENTS = 2;
    private static final String USAGE =
            "Usage: java -cp lib/gridwalk.jar Hmwk6 2 1 4 3 6 5 8 7 9   (1 to 9 in any order)";

    private Hmwk6() {}

    /**
     * Runs the search and exits.
     *
     * @param args the starting permutation
     */
    public static void main(String[] args) {
        int status = run(args, System.out, System.err);
        if (status != SUCCESS) {
            System.exit(status);
        }
    }

    /**
     * Runs the search.
     *
     * @param args the starting permutation
     * @param out where the result goes
     * @param err where a fault in the arguments goes
     * @return the exit status
     */
    static int run(String[] args, PrintStream out, PrintStream err) {
        try {
            MagicSearch search = MagicSearch.after(parse(args));
            out.println(search.first());
            out.println("Magic squares found: " + search.count());
            return SUCCESS;
        } catch (IllegalArgumentException fault) {
            err.println("Hmwk6: " + fault.getMessage());
            err.println(USAGE);
            return WRONG_ARGUMENTS;
        }
    }

    /**
     * Reads the arguments as numbers. Whether they form a permutation is left to the search.
     *
     * @throws IllegalArgumentException if one is not a whole number
     */
    private static int[] parse(String[] args) {
        String line = String.join(" ", args).strip();
        String separator = line.matches("[0-9]+") ? "" : "[\\s,]+"; // one run of digits splits into single digits
        return Arrays.stream(line.split(separator, -1))
                .filter(word -> !word.isEmpty())
                .mapToInt(Hmwk6::parseNumber)
                .toArray();
    }

    private static int parseNumber(String word) {
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException cause) {
            throw new IllegalArgumentException("\"" + word + "\" is not a number from 1 to 9", cause);
        }
    }
}
