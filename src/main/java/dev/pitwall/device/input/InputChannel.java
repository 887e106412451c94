package dev.pitwall.device.input;

import dev.pitwall.core.Scope;

/** A connection that is already open to one display, and injects what it is given at once. */
public interface InputChannel extends Finger {
    /** Turns a mouse wheel by whole notches; a positive {@code down} brings up what is further down. */
    void scroll(Point at, int right, int down);

    void press(Key key);

    /** Puts any text on user 0's clipboard, or throws if that does not then hold it. */
    void setClipboard(String text, Scope scope);
}
