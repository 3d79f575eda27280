package gridwalk.cell;

import static java.util.stream.Collectors.joining;

import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Token;
import java.util.List;

/** Rewrites Java that is right in a file, but that JShell would refuse since it makes a file of each declaration. */
final class Leniency {
    private Leniency() {}

    /** Returns a method or a type as JShell must be given it, in view of the other fragments of its cell. */
    static Fragment applyTo(Fragment member, List<Fragment> cell) {
        return withPublicConstructors(withPermits(member, cell));
    }

    /** A static initializer that is pasted without its class is a plain block. */
    static Fragment withoutStatic(Fragment statement) {
        boolean isInitializer = statement.words().stream().limit(2).toList().equals(List.of("static", "{"));
        return isInitializer ? statement.withSource(statement.source().replaceFirst("static", "      ")) : statement;
    }

    /** JShell lets a class wait for its supertype, but not if the supertype is needed to check an {@code @Override}. */
    static Fragment withoutOverrides(Fragment type) {
        StringBuilder source = new StringBuilder(type.source());
        Token.allIn(type.source()).stream()
                .filter(token -> token.is("Override") && type.source().startsWith("@", token.start() - 1))
                .forEach(token -> source.replace(token.start() - 1, token.end(), " ".repeat("@Override".length())));
        return type.withSource(source.toString());
    }

    /** JShell makes a record public, and its canonical constructor must then be so too. */
    private static Fragment withPublicConstructors(Fragment type) {
        if (type.words().stream().takeWhile(word -> !word.equals("(")).noneMatch("record"::equals)) {
            return type;
        }
        List<Token> tokens = Token.allIn(type.source());
        StringBuilder source = new StringBuilder(type.source());
        for (int index = tokens.size() - 2; index > 0; index--) {
            boolean beginsConstructor = type.names().contains(tokens.get(index).text())
                    && tokens.get(index - 1).text().matches("[{};]")
                    && tokens.get(index + 1).text().matches("[{(]");
            if (beginsConstructor) {
                source.insert(tokens.get(index).start(), "public ");
            }
        }
        return type.withSource(source.toString());
    }

    /** A sealed type needs no {@code permits} for the subtypes in its own file, so those of its cell are written in. */
    private static Fragment withPermits(Fragment type, List<Fragment> cell) {
        List<String> header =
                type.words().stream().takeWhile(word -> !word.equals("{")).toList();
        String subtypes = cell.stream()
                .filter(other -> other.syntax().supertypes().containsAll(type.names()))
                .flatMap(other -> other.names().stream())
                .collect(joining(", "));
        if (!header.contains("sealed") || header.contains("non") || header.contains("permits") || subtypes.isEmpty()) {
            return type;
        }
        int end = Token.allIn(type.source()).get(header.size() - 1).end();
        return type.withSource(new StringBuilder(type.source())
                .insert(end, " permits " + subtypes)
                .toString());
    }
}
