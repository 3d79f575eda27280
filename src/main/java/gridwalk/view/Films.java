package gridwalk.view;

import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.internal.Texts;
import gridwalk.internal.Words;
import gridwalk.knight.Armies;
import gridwalk.knight.TourSearch;
import gridwalk.knight.Walk;
import gridwalk.magic.Completion;
import gridwalk.magic.Construction;
import gridwalk.magic.MagicSearch;
import gridwalk.torus.Fill;
import gridwalk.view.internal.film.ArmiesFilm;
import gridwalk.view.internal.film.BoardsFilm;
import gridwalk.view.internal.film.CompletionFilm;
import gridwalk.view.internal.film.ConstructionFilm;
import gridwalk.view.internal.film.FillFilm;
import gridwalk.view.internal.film.GridFilm;
import gridwalk.view.internal.film.PermutationFilm;
import gridwalk.view.internal.film.TourFilm;
import gridwalk.view.internal.film.WalkFilm;
import gridwalk.view.internal.paint.ContestRows;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Chooses the animation of a run by its type, for the player and the quiz alike. */
final class Films {
    private record Maker<T>(Class<T> type, Function<T, Animation> make) {
        Animation film(Object run) {
            return make.apply(type.cast(run));
        }
    }

    private static final List<Maker<?>> MAKERS = List.of(
            new Maker<>(Animation.class, animation -> animation),
            new Maker<>(List.class, BoardsFilm::of),
            new Maker<>(Fill.class, FillFilm::of),
            new Maker<>(MagicSearch.class, PermutationFilm::of),
            new Maker<>(int[].class, PermutationFilm::of),
            new Maker<>(Construction.class, ConstructionFilm::of),
            new Maker<>(Walk.class, WalkFilm::of),
            new Maker<>(TourSearch.class, TourFilm::of),
            new Maker<>(Armies.class, ArmiesFilm::of),
            new Maker<>(Completion.class, CompletionFilm::of),
            new Maker<>(Grid.class, GridFilm::of),
            new Maker<>(int[][].class, board -> GridFilm.of(Grid.of(board))),
            new Maker<>(String[].class, rows -> GridFilm.of(gridOf(rows))));

    private Films() {}

    /** Takes the name of the run's parameter, for a refusal. */
    static Animation of(String name, Object run) {
        Require.present(name, run);
        return MAKERS.stream()
                .filter(maker -> maker.type.isInstance(run))
                .findFirst()
                .orElseThrow(
                        () -> Require.broken(name, Texts.of(run, 40), "a trace, or something that Show.play takes"))
                .film(run);
    }

    private static Grid gridOf(String[] rows) {
        return ContestRows.read(rows)
                .orElseThrow(() -> Require.broken(
                        "rows",
                        Words.shortened(Arrays.toString(rows), 80),
                        "equally many whole numbers each, joined by spaces"))
                .emptyWhere(-1);
    }
}
