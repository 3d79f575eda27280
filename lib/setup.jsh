// Loads Gridwalk into a notebook: %load ../lib/setup.jsh
{
    java.io.File folder = new java.io.File("").getAbsoluteFile();
    while (folder != null && !new java.io.File(folder, "lib/gridwalk.jar").isFile()) {
        folder = folder.getParentFile();
    }
    if (folder == null) {
        throw new IllegalStateException("lib/gridwalk.jar is missing. In a terminal, in the Gridwalk folder,"
                + " run ./run build (or mvn package). Then run this cell again.");
    }
    getKernelInstance().addToClasspath(new java.io.File(folder, "lib/gridwalk.jar").getPath());
}

// JShell compiles each import by itself, so these go to it together.
gridwalk.notebook.internal.Setup.install(getKernelInstance(), """
import gridwalk.exercise.*;
import gridwalk.grid.*;
import gridwalk.job.*;
import gridwalk.knight.*;
import gridwalk.magic.*;
import gridwalk.notebook.*;
import gridwalk.numbers.*;
import gridwalk.torus.*;
import gridwalk.trace.*;
import gridwalk.view.*;
import java.util.stream.*;
import org.knowm.xchart.XYChart;
""");

// These stand alone, so that a notebook can import another Path or Table in their place.
import java.nio.file.Path;
import tech.tablesaw.api.Table;
