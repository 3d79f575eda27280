package gridwalk.internal;

import java.util.function.Consumer;

/** Status messages, such as "Saved a.png". A notebook prints them; elsewhere they are discarded. */
public final class Notices {
    private static volatile Consumer<String> listener = notice -> {};

    private Notices() {}

    /** Sends every later notice to this listener. */
    public static void setListener(Consumer<String> noticeListener) {
        listener = noticeListener;
    }

    /** Posts a sentence. */
    public static void post(String notice) {
        listener.accept(notice);
    }
}
