package dev.pitwall.tools;

/** Descriptions of the arguments that many tools share. */
public final class Help {
    public static final String DISPLAY = "The display's logical id, from list_displays.";
    public static final String PACKAGE = "The app's package name, such as com.example.media.";
    public static final String USER = "The Android user; by default the one in the foreground, usually 10.";
    public static final String USER_DISPLAY =
            "A display, in place of user. A passenger's display has a user of its own, whose apps open there.";

    public static final String X = "Pixels from the left.";
    public static final String Y = "Pixels from the top.";

    private Help() {}
}
