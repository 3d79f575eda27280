package gridwalk;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.grid.Symmetry;
import gridwalk.knight.Walker;
import gridwalk.magic.Magic;
import gridwalk.torus.UniformStep;
import gridwalk.view.Show;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What cannot fit is refused, and does not run out of memory. */
class SmallHeapTest {
    private static final List<Supplier<Object>> TOO_LARGE = List.of(
            () -> Magic.square(1600).toString(),
            () -> Symmetry.all(Magic.square(1600)),
            () -> Show.table(Magic.square(1600)),
            () -> Show.play(Magic.construction(1600)),
            () -> Show.table(UniformStep.survey(100)),
            () -> Walker.knight().withLeaper(1, 1).walk().sequence(),
            () -> Walker.knight().withLeaper(0, 2).withLimit(2_000_000_000).walk(),
            () -> Walker.knight().withLeaper(1000, 1000).withVisits(100).walk());

    public static final class Attempts {
        private Attempts() {}

        public static void main(String[] args) {
            for (Supplier<Object> work : TOO_LARGE) {
                Fixtures.assertRefused("half of Java's memory", work::get);
                System.out.print(".");
            }
        }
    }

    @Test
    void eachIsRefusedWithTheRule() throws Exception {
        assertEquals(".".repeat(TOO_LARGE.size()), Jvm.run(Jvm.of(Attempts.class, "-Xmx64m", "-XX:+UseSerialGC")));
    }
}
