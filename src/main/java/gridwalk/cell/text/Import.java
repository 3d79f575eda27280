package gridwalk.cell.text;

import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An import.
 *
 * @param path what follows the keywords, such as {@code java.util.*}
 */
public record Import(String path, boolean isStatic) {
    /** Returns imports, none of them static, of these paths. */
    public static List<Import> allOf(String... paths) {
        return Stream.of(paths).map(path -> new Import(path, false)).toList();
    }

    /** Reads a fragment that is an import. */
    public static Import in(Fragment line) {
        boolean isStatic = line.mentions("static");
        List<String> path = line.words().subList(isStatic ? 2 : 1, line.words().size());
        return new Import(String.join("", path).replace(";", ""), isStatic);
    }

    /** Returns whether it ends in a star. */
    public boolean isWildcard() {
        return path.endsWith(".*");
    }

    /** Returns the package or the type that it imports from. */
    public String owner() {
        return path.substring(0, Math.max(0, path.lastIndexOf('.')));
    }

    /** Returns what follows the last dot. */
    public String simpleName() {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    /** Returns whether a plain Java program has what it imports. */
    public boolean isFromTheJdk() {
        return path.matches("(javax?|jdk)\\..*");
    }

    /** Returns it as a line of Java. */
    public String line() {
        return "import " + (isStatic ? "static " : "") + path + ";\n";
    }

    /** Returns the import of the one type of this name, if this import supplies it. */
    public Optional<Import> typeNamed(String name, ClassLoader loader) {
        return Optional.of(new Import(owner() + "." + name, isStatic))
                .filter(one -> (isWildcard() || equals(one)) && one.find(loader).isPresent());
    }

    /** Returns the import of this one name, if this import supplies a type, a method or a field of that name. */
    public Optional<Import> narrowedTo(String name, ClassLoader loader) {
        boolean isMember = isStatic
                && (isWildcard() || simpleName().equals(name))
                && new Import(owner(), false)
                        .find(loader)
                        .filter(type -> hasMember(type, name))
                        .isPresent();
        return isMember ? Optional.of(new Import(owner() + "." + name, true)) : typeNamed(name, loader);
    }

    /** Returns the public type that it names. A nested type has a dot in source, and a dollar for the loader. */
    public Optional<Class<?>> find(ClassLoader loader) {
        try {
            Class<?> type = Class.forName(path.replaceAll("(\\.\\p{Lu}\\w*)\\.", "$1\\$"), false, loader);
            return Modifier.isPublic(type.getModifiers()) ? Optional.of(type) : Optional.empty();
        } catch (ClassNotFoundException | NoClassDefFoundError e) { // The error is for a name in the wrong case.
            return Optional.empty();
        }
    }

    private static boolean hasMember(Class<?> type, String name) {
        return Stream.<Member>concat(Stream.of(type.getMethods()), Stream.of(type.getFields()))
                .anyMatch(member -> member.getName().equals(name));
    }
}
