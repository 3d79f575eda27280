package gridwalk.classroom.gradebook;

import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/** Compares names without regard to case or to the punctuation that a file's name may have lost. Accents count. */
final class Names {
    private static final Splitter WORDS =
            Splitter.onPattern("[^\\p{L}\\p{M}\\p{N}]").omitEmptyStrings();

    private Names() {}

    static boolean areSame(String one, String other) {
        String letters = String.join("", words(one));
        return !letters.isEmpty() && letters.equals(String.join("", words(other)));
    }

    /** Returns a person's names in a fixed order, since platforms differ on which comes first. */
    static List<String> ofPerson(String name) {
        return words(name).stream().sorted().toList();
    }

    private static List<String> words(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFC).replaceAll("['’]", "");
        return WORDS.splitToList(plain.toLowerCase(Locale.ROOT));
    }
}
