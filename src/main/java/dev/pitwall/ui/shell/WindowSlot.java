package dev.pitwall.ui.shell;

/** The places in the window that features fill. */
public enum WindowSlot {
    /** Between the device and app choosers. */
    CHOOSERS,
    /** After the choosers. */
    TOOLBAR,
    /** Beside Stop. */
    TOOLBAR_END,
    MIRROR,
    /** The row under the mirror; it wraps when it is too long. */
    UNDER_MIRROR,
    /** Above the side panels, for cards that need an answer. */
    ABOVE_SIDE,
    STATUS
}
