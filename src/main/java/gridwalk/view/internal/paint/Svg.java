package gridwalk.view.internal.paint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.RenderingHints;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.DOMGroupManager;
import org.apache.batik.svggen.ImageHandlerBase64Encoder;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Writes a figure as SVG. */
public final class Svg {
    /** DejaVu Sans is what Java draws with on Linux, and is also the fallback in {@link Fonts}. */
    private static final String SANS_SERIF = "'DejaVu Sans', sans-serif";

    private Svg() {}

    public static byte[] encode(Figure figure) throws IOException {
        Fonts.prepare();
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(emptyDocument());
        context.setComment(null);
        context.setImageHandler(new EmbeddedPng());
        Canvas canvas = new Canvas(context);
        canvas.setSVGCanvasSize(new Dimension(figure.width(), figure.height()));
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        figure.painter().accept(canvas);
        Element root = canvas.getRoot();
        root.setAttribute("viewBox", "0 0 " + figure.width() + " " + figure.height());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer text = new OutputStreamWriter(bytes, UTF_8)) {
            canvas.stream(root, text, false, false);
        }
        return bytes.toByteArray();
    }

    private static Document emptyDocument() {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("this Java cannot make an XML document", e);
        }
    }

    /** A viewer's fonts differ from ours, so each text element gets a {@code textLength}: its width in the PNG. */
    private static final class Canvas extends SVGGraphics2D {
        Canvas(SVGGeneratorContext context) {
            super(context, false);
        }

        Canvas(Canvas original) {
            super(original);
        }

        @Override
        public Graphics create() {
            return new Canvas(this);
        }

        @Override
        public void drawString(String text, float x, float y) {
            String printable = Lettering.printable(text);
            Element element = getDOMFactory().createElementNS(SVG_NAMESPACE_URI, "text");
            element.setAttribute("x", generatorCtx.doubleString(x));
            element.setAttribute("y", generatorCtx.doubleString(y));
            element.setAttribute("textLength", generatorCtx.doubleString(Lettering.width(printable, getFont())));
            element.setAttribute("lengthAdjust", "spacingAndGlyphs");
            element.setAttribute("stroke", "none");
            element.setAttribute("xml:space", "preserve");
            if (getFont().getFamily().equals(Font.SANS_SERIF)) {
                element.setAttribute("style", "font-family:" + SANS_SERIF);
            }
            element.setTextContent(printable);
            getDOMGroupManager().addElement(element, DOMGroupManager.FILL);
        }
    }

    /** Uses the JDK's PNG encoder, since Batik's own would need another dependency. */
    private static final class EmbeddedPng extends ImageHandlerBase64Encoder {
        @Override
        public void encodeImage(RenderedImage image, OutputStream out) {
            try {
                ImageIO.write(image, "png", out);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
