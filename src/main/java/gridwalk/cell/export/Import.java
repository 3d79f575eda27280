package gridwalk.cell.export;

import java.lang.reflect.Member;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An import of the notebook.
 *
 * @param path what follows the keywords, such as {@code java.util.*}
 */
record Import(String path, boolean isStatic) {
    /** Returns the import of this one name, if this import supplies it. */
    Optional<Import> narrowedTo(String name) {
        if (path.endsWith("." + name)) {
            return Optional.of(this);
        }
        if (!isWildcard()) {
            return Optional.empty();
        }
        String owner = path.substring(0, path.length() - ".*".length());
        boolean supplies = load(owner + "." + name).isPresent()
                || (isStatic
                        && load(owner).filter(type -> hasMember(type, name)).isPresent());
        return supplies ? Optional.of(new Import(owner + "." + name, isStatic)) : Optional.empty();
    }

    boolean isWildcard() {
        return path.endsWith(".*");
    }

    boolean isFromTheJdk() {
        return path.matches("(javax?|jdk)\\..*");
    }

    String line() {
        return "import " + (isStatic ? "static " : "") + path + ";\n";
    }

    private static boolean hasMember(Class<?> type, String name) {
        return Stream.<Member>concat(Stream.of(type.getMethods()), Stream.of(type.getFields()))
                .anyMatch(member -> member.getName().equals(name));
    }

    /** A nested class is written with a dot in source, and with a dollar for the loader. */
    private static Optional<Class<?>> load(String name) {
        try {
            String binaryName = name.replaceAll("(\\.\\p{Lu}\\w*)\\.", "$1\\$");
            return Optional.of(Class.forName(binaryName, false, Import.class.getClassLoader()));
        } catch (ClassNotFoundException | NoClassDefFoundError e) { // The error is for a name in the wrong case.
            return Optional.empty();
        }
    }
}
