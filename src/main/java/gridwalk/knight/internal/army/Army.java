package gridwalk.knight.internal.army;

/**
 * One army's cursor on the spiral. A square that it cannot take never becomes open to it again, so it never has to look
 * back.
 */
public final class Army {
    private final Field field;
    private final int army;
    private final int[] moves;

    /** What a step adds to a place on each run of the spiral: right, up, left and down. */
    private final int[] directions;

    private int place;
    private int number = 1;
    private int run;
    private int leftInRun = 1;

    /** Puts an army's cursor on the centre. Its moves are {@linkplain Field#offset offsets}. */
    public Army(Field field, int army, int[] moves) {
        this.field = field;
        this.army = army;
        this.moves = moves;
        directions = new int[] {field.offset(1, 0), field.offset(0, -1), field.offset(-1, 0), field.offset(0, 1)};
        place = field.place(0, 0);
    }

    /** Puts a piece on the lowest square that is open to it, up to the number {@code last}. */
    public void takeTurn(int last) {
        while (number <= last && !field.isOpenTo(army, place)) {
            stepOn();
        }
        if (number <= last) {
            field.put(army, place, moves);
        }
    }

    /** Returns the number of its newest piece's square, or one above the last if it found none. */
    public int number() {
        return number;
    }

    /** The runs are 1, 1, 2, 2, 3, 3 and so on squares long. */
    private void stepOn() {
        place += directions[run & 3];
        number++;
        if (--leftInRun == 0) {
            leftInRun = ++run / 2 + 1;
        }
    }
}
