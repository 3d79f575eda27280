package gridwalk.view.internal.film;

import static gridwalk.view.internal.film.GridStage.move;

import gridwalk.grid.Cell;
import gridwalk.internal.Words;
import gridwalk.torus.Fill;
import gridwalk.torus.Placement;
import gridwalk.torus.UniformStep;
import gridwalk.view.Animation;
import gridwalk.view.Mark;
import java.util.List;
import java.util.stream.Stream;

/** Animates the filling of a square, one number per frame. */
public final class FillFilm {
    private final Fill fill;
    private final UniformStep rule;

    private FillFilm(Fill fill) {
        this.fill = fill;
        this.rule = fill.rule();
    }

    /** Records the fill. */
    public static Animation of(Fill fill) {
        return new FillFilm(fill).record();
    }

    private Animation record() {
        Animation film = GridStage.film(fill.toString());
        Cell start = rule.start();
        film.frame(
                upTo(1),
                "Number 1\nPut 1 in " + start + ".",
                Mark.chosen(start.row(), start.column()),
                Mark.question("Put 1 in " + start + ".", "Rows and columns count from 0, as their labels show."));
        int skipped = fill.count() - GridStage.MAX_NUMBERS;
        fill.steps().forEach(step -> {
            boolean isLast = step.cell().isEmpty();
            if (isLast && skipped > 0) {
                film.frame(fill.grid(), "Skipping ahead\nThe player skips " + Words.count(skipped, "number") + ".");
            }
            if (isLast || step.number() <= GridStage.MAX_NUMBERS) {
                film.frame(upTo(step.number()), "Number " + step.number() + "\n" + sentence(step), marks(step));
            }
        });
        return rule.n() > GridStage.MAX_WINDOW ? film.still(fill.grid()) : film;
    }

    private List<List<Object>> upTo(int number) {
        return GridStage.upTo(fill.grid(), number);
    }

    private Mark[] marks(Placement step) {
        Marks marks = new Marks().add(Mark::here, step.from());
        step.taken().forEach(taken -> marks.add(Mark::wrong, taken).add(Mark.event("collision")));
        step.cell().ifPresentOrElse(cell -> marks.add(Mark::chosen, cell), () -> marks.add(Mark.event("the end")));
        List<Cell> tried =
                Stream.concat(step.taken().stream(), step.cell().stream()).toList();
        int n = rule.n();
        marks.wrappingArrow(step.from(), tried.get(0), rule.a() % n, rule.b() % n);
        if (tried.size() > 1) {
            marks.wrappingArrow(tried.get(0), tried.get(1), rule.c() % n, rule.d() % n);
        }
        return asked(step, tried.get(0), marks).toArray();
    }

    private Marks asked(Placement step, Cell stepped, Marks marks) {
        int last = step.number() - 1;
        marks.ask(
                "Where does " + step.number() + " go? The step is " + move(rule.a(), rule.b()) + ", and the break step "
                        + move(rule.c(), rule.d()) + ".",
                "Neither the step from " + last + " nor the break step leads there.");
        if (step.taken().isEmpty()) {
            return marks.refuse(broken(stepped), "The break step is only for when the step lands on a taken cell.");
        }
        return marks.refuse(broken(step.from()), "The break step starts from the taken cell, not from " + last + ".")
                .refuse(stepped, "The step lands there, but " + holding(stepped) + ". Take the break step from it.");
    }

    private Cell broken(Cell from) {
        return new Cell(
                Math.floorMod((long) from.row() + rule.c(), rule.n()),
                Math.floorMod((long) from.column() + rule.d(), rule.n()));
    }

    private String sentence(Placement step) {
        List<Cell> taken = step.taken();
        String text = "From " + (step.number() - 1) + ", step " + moving(step.from(), rule.a(), rule.b()) + ": ";
        if (!taken.isEmpty()) {
            text += holding(taken.get(0)) + ", so take the break step, " + moving(taken.get(0), rule.c(), rule.d())
                    + ": ";
        }
        if (step.cell().isPresent()) {
            return text + step.cell().get() + " is empty, so " + step.number() + " goes there.";
        }
        return text + holding(taken.get(1)) + ", so stop. "
                + switch (fill.ending()) {
                    case FILLED -> "The square is full.";
                    case BLOCKED ->
                        "That leaves " + Words.count((long) rule.n() * rule.n() - fill.count(), "cell") + " empty.";
                };
    }

    private String moving(Cell from, long down, long right) {
        boolean wraps =
                Math.floorDiv(from.row() + down, rule.n()) != 0 || Math.floorDiv(from.column() + right, rule.n()) != 0;
        return move(down, right) + (wraps ? ", wrapping round" : "");
    }

    private String holding(Cell cell) {
        return cell + " already holds " + fill.grid().get(cell.row(), cell.column());
    }
}
