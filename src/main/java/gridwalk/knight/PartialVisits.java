package gridwalk.knight;

import gridwalk.internal.Require;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts the visits to squares that have had some of their visits but not all, by spiral number.
 *
 * <p>Such squares lie in a thin band between the used-up centre and the untouched outside. So the counters come in
 * pages, and a page is kept only while one of its squares is partly used. Dropping it loses nothing: each of its
 * squares is then either untouched, as a new page says, or used up, and will not be visited again.
 */
final class PartialVisits {
    private static final int PAGE_BITS = 9;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;

    private final int allowed;

    private byte[] @Nullable [] pages = {};

    /** How many squares of each page are partly used. */
    private short[] partlyUsed = {};

    private long pagesKept;

    /** Makes counters for squares that may be visited this often, from 2 to 127 times. */
    PartialVisits(int allowed) {
        this.allowed = allowed;
    }

    /** Makes room for the numbers up to this one. */
    void growTo(long number) {
        int pageCount = (int) (number >> PAGE_BITS) + 1;
        pages = Arrays.copyOf(pages, pageCount);
        partlyUsed = Arrays.copyOf(partlyUsed, pageCount);
    }

    /** Counts a visit to a square that is not used up, and returns whether it now is. */
    boolean countVisit(long number) {
        int index = (int) (number >> PAGE_BITS);
        byte[] page = pages[index];
        if (page == null) {
            page = newPage(index);
        }
        int count = ++page[(int) number & (PAGE_SIZE - 1)];
        if (count == 1) {
            partlyUsed[index]++;
        } else if (count == allowed && --partlyUsed[index] == 0) {
            pages[index] = null;
            pagesKept--;
        }
        return count == allowed;
    }

    private byte[] newPage(int index) {
        Require.memory("counting this walk's visits", ++pagesKept * PAGE_SIZE, "lower withLimit");
        byte[] page = new byte[PAGE_SIZE];
        pages[index] = page;
        return page;
    }
}
