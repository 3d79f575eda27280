package gridwalk.classroom.internal;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A class's source, held in memory for the compiler. */
final class SourceText extends SimpleJavaFileObject {
    private final String text;

    SourceText(String className, String text) {
        super(URI.create("memory:/" + className + Kind.SOURCE.extension), Kind.SOURCE);
        this.text = text;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }
}
