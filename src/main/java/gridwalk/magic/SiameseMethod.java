package gridwalk.magic;

import gridwalk.magic.ConstructionStep.Place;
import gridwalk.magic.ConstructionStep.Start;
import gridwalk.torus.Placement;
import gridwalk.torus.UniformStep;
import java.util.stream.Stream;

/**
 * Builds a square of odd order. Start in the middle of the top row and step up and to the right, wrapping round; when
 * that cell is taken, go one down instead.
 *
 * <p>The numbers come in n runs of n, and each run lies along a broken diagonal. So each row and each column gets one
 * number from every run, and one of every place within a run, which makes their sums equal. The start puts the middle
 * run on one main diagonal, and the middle number of every run on the other.
 */
final class SiameseMethod {
    private SiameseMethod() {}

    static Stream<ConstructionStep> steps(int n) {
        // The break step starts from the taken cell, so "one down instead" is two down and one left.
        UniformStep rule = UniformStep.of(n, -1, 1, 2, -1).withStart(0, n / 2);
        Stream<Place> rest = rule.fill()
                .steps()
                .filter(placement -> placement.cell().isPresent())
                .map(SiameseMethod::place);
        return Stream.concat(Stream.of(new Start(rule.start())), rest);
    }

    private static Place place(Placement placement) {
        return new Place(
                placement.number(),
                placement.from(),
                placement.taken().stream().findFirst(),
                placement.cell().orElseThrow());
    }
}
