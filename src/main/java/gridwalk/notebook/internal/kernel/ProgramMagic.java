package gridwalk.notebook.internal.kernel;

import gridwalk.exercise.internal.program.Compilation;
import gridwalk.exercise.internal.program.CompiledProgram;
import gridwalk.exercise.internal.program.ProgramCell;
import gridwalk.exercise.internal.program.StandIns;
import io.github.spencerpark.jupyter.kernel.magic.CellMagicParseContext;
import io.github.spencerpark.jupyter.kernel.magic.LineMagicParseContext;
import io.github.spencerpark.jupyter.kernel.magic.MagicParser;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a {@code %%program} cell, and leaves JShell nothing to run. The kernel's own kind of cell magic would pass
 * the file as one string literal, which has room for only 48 KB.
 */
public final class ProgramMagic extends MagicParser {
    private final MagicParser others;

    public ProgramMagic(MagicParser others) {
        this.others = others;
    }

    @Override
    public @Nullable CellMagicParseContext parseCellMagic(String cell) {
        return ProgramCell.in(cell).isPresent() ? null : others.parseCellMagic(cell);
    }

    @Override
    public String transformLineMagics(String cell, Function<LineMagicParseContext, String> toJava) {
        Optional<ProgramCell> program = ProgramCell.in(cell);
        program.ifPresent(ProgramMagic::compile);
        return others.transformLineMagics(program.isPresent() ? "" : cell, toJava);
    }

    private static void compile(ProgramCell cell) {
        Compilation compilation = cell.compile();
        StandIns.put(cell.file(), new CompiledProgram(compilation));
        compilation
                .complaint()
                .ifPresentOrElse(System.err::println, () -> System.out.println(cell.file() + " compiles."));
    }
}
