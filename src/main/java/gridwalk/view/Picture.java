package gridwalk.view;

/** Something ready to be shown. On the last line of a cell it draws itself. */
public interface Picture {
    /** Returns a fragment of HTML that needs no other file, and still shows without its scripts and style sheets. */
    String html();

    /** Returns what it shows, in plain text. */
    String text();
}
