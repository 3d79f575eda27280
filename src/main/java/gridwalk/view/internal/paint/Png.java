package gridwalk.view.internal.paint;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Encodes an image as an indexed-colour PNG, which makes a chart a third of the size in a saved notebook. */
public final class Png {
    private static final int MAX_COLOURS = 256;
    private static final int MIN_DISTANCE = 36;

    /** Colours that agree in the top four bits of each channel count as one. */
    private static final int BUCKETS = 1 << 12;

    private Png() {}

    static byte[] encode(BufferedImage image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(withFewColours(image), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    /** Returns an image of {@link BufferedImage#TYPE_INT_RGB} with a palette of at most 256 colours. */
    public static BufferedImage withFewColours(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        int[] pixels = (int[]) image.getRaster().getDataElements(0, 0, width, height, null);
        int[] counts = new int[BUCKETS];
        int[] samples = new int[BUCKETS];
        for (int pixel : pixels) {
            if (counts[bucket(pixel)]++ == 0) {
                samples[bucket(pixel)] = pixel;
            }
        }
        int[] colours = palette(samples, counts);
        int[] nearest =
                Arrays.stream(samples).map(sample -> nearest(colours, sample)).toArray();
        Arrays.setAll(pixels, index -> nearest[bucket(pixels[index])]);
        IndexColorModel model = new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
        BufferedImage indexed = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
        indexed.getRaster().setPixels(0, 0, width, height, pixels);
        return indexed;
    }

    /** Takes the commonest colours first, but none close to one already taken, so that a small red marker survives. */
    private static int[] palette(int[] samples, int[] counts) {
        List<Integer> taken = new ArrayList<>();
        IntStream.range(0, BUCKETS)
                .filter(bucket -> counts[bucket] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(bucket -> -counts[bucket]))
                .map(bucket -> samples[bucket])
                .forEachOrdered(rgb -> {
                    if (taken.stream().allMatch(other -> Palette.distance(other, rgb) > MIN_DISTANCE)) {
                        taken.add(rgb);
                    }
                });
        return taken.stream().limit(MAX_COLOURS).mapToInt(Integer::intValue).toArray();
    }

    private static int bucket(int rgb) {
        return ((rgb >> 12) & 0xf00) | ((rgb >> 8) & 0xf0) | ((rgb >> 4) & 0xf);
    }

    private static int nearest(int[] colours, int rgb) {
        int best = 0;
        for (int index = 1; index < colours.length; index++) {
            if (Palette.distance(colours[index], rgb) < Palette.distance(colours[best], rgb)) {
                best = index;
            }
        }
        return best;
    }
}
