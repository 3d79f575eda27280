package gridwalk.classroom.marking;

import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import gridwalk.classroom.shared.OutputFolder;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps pasted pictures in files beside the marking pages, so that a page of handwriting stays quick to save.
 *
 * @param place the pages' folder, inside {@code folder}
 */
record PastedPictures(OutputFolder folder, String place) {
    /** Matches the path by which a page refers to a picture. */
    static final String LINK = "pictures/[0-9a-f]+\\.(?:png|jpeg|gif)";

    static final Pattern PASTED =
            Pattern.compile("!\\[[^\\]\\n]{0,300}]\\(data:image/(png|jpeg|gif);base64,([A-Za-z0-9+/=]*+)\\)");

    /** Saves the pictures in a text, and returns it with a link in place of each. */
    String linkedFrom(String markdown) throws IOException {
        StringBuilder linked = new StringBuilder();
        Matcher pasted = PASTED.matcher(markdown);
        while (pasted.find()) {
            pasted.appendReplacement(linked, save(pasted.group(1), pasted.group(2)));
        }
        return pasted.appendTail(linked).toString();
    }

    private String save(String type, String base64) throws IOException {
        if (!BaseEncoding.base64().canDecode(base64)) {
            return "(a damaged picture)";
        }
        byte[] bytes = BaseEncoding.base64().decode(base64);
        String link = "pictures/" + Hashing.sha256().hashBytes(bytes) + "." + type;
        folder.write(place + "/" + link, bytes);
        return "![picture](" + link + ")";
    }
}
