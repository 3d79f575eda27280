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

gridwalk.notebook.internal.Setup.install(getKernelInstance());
