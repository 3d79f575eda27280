package gridwalk.compiler;

import com.sun.source.tree.Tree.Kind;
import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A source file, held in memory for the compiler. */
public final class SourceText extends SimpleJavaFileObject {
    private final String text;

    /** Names the file for its class, as the compiler demands of a public one. */
    public SourceText(String className, String text) {
        super(URI.create("memory:/" + className + Kind.SOURCE.extension), Kind.SOURCE);
        this.text = text;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }
}
