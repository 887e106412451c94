package dev.pitwall.demo.window;

import dev.pitwall.demo.view.Node;

/** A laid-out view tree on a display. */
public record Window(String title, Kind kind, RunningApp owner, Node root, boolean secure) {
    /** From the bottom of the pile to the top. */
    public enum Kind {
        ACTIVITY,
        DIALOG,
        KEYBOARD,
        PANEL,
        STATUS_BAR,
        NAVIGATION_BAR,
        REAR_CAMERA,
        TOAST;

        public boolean takesFocus() {
            return this == ACTIVITY || this == REAR_CAMERA || isModal();
        }

        /** Whether it dims what is beneath, and closes when that is touched. */
        boolean isModal() {
            return this == DIALOG || this == PANEL;
        }
    }

    /** Whether it sends no accessibility events. A frozen app sends none. */
    public boolean isQuiet() {
        return owner.process().isFrozen() || root.flatten().noneMatch(Node::isRunning);
    }

    /** The hash by which dumps and ANRs name it. */
    public String id() {
        return Integer.toHexString((kind + title + owner.process().pid()).hashCode() & 0xFFFFFFF);
    }

    /** Such as {@code MediaActivity}, for log tags. */
    public String shortTitle() {
        return title.substring(title.lastIndexOf('.') + 1);
    }
}
