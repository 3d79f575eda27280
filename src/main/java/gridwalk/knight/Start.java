package gridwalk.knight;

import java.util.Optional;

/** A walk's start as it was given. It is resolved to a square lazily, since the board may still change. */
sealed interface Start {
    /** Returns its square, which may be off this board. */
    Point on(Numbering board);

    /** Returns its number on this board, if it has one, without searching and without throwing. */
    Optional<Long> numberOn(Numbering board);

    /** Returns whether the two are equal, or resolve to the same square of this board. */
    default boolean isSameAs(Start other, Numbering board) {
        try {
            // The numbers are compared first, since finding a square may take a search.
            return equals(other)
                    || (numberOn(board).equals(other.numberOn(board))
                            && on(board).equals(other.on(board)));
        } catch (RuntimeException notFound) {
            return false;
        }
    }

    /** The square that has this number. */
    record ByNumber(long number) implements Start {
        @Override
        public Point on(Numbering board) {
            return board.locate(number);
        }

        @Override
        public Optional<Long> numberOn(Numbering board) {
            return Optional.of(number);
        }
    }

    /** The square in this place. */
    record ByPlace(Point square) implements Start {
        @Override
        public Point on(Numbering board) {
            return square;
        }

        @Override
        public Optional<Long> numberOn(Numbering board) {
            try {
                return Optional.of(board.numberAt(square.x(), square.y()));
            } catch (RuntimeException noNumber) {
                return Optional.empty(); // The square is off the board, or a student's formula failed there.
            }
        }
    }
}
