package dev.pitwall.demo.window.app;

import java.util.Optional;
import java.util.stream.Stream;

/** The keys that do something on the unit, other than those that type a character. */
public enum Key {
    HOME(3),
    BACK(4),
    ENDCALL(6),
    DPAD_UP(19),
    DPAD_DOWN(20),
    DPAD_LEFT(21),
    DPAD_RIGHT(22),
    DPAD_CENTER(23),
    VOLUME_UP(24),
    VOLUME_DOWN(25),
    POWER(26),
    CAMERA(27),
    CLEAR(28),
    TAB(61),
    ENTER(66),
    DEL(67),
    HEADSETHOOK(79),
    NOTIFICATION(83),
    MEDIA_PLAY_PAUSE(85),
    MEDIA_STOP(86),
    MEDIA_NEXT(87),
    MEDIA_PREVIOUS(88),
    ESCAPE(111),
    MEDIA_PLAY(126),
    MEDIA_PAUSE(127),
    VOLUME_MUTE(164),
    APP_SWITCH(187),
    SLEEP(223),
    WAKEUP(224),
    PASTE(279),
    SYSTEM_NAVIGATION_UP(280),
    SYSTEM_NAVIGATION_DOWN(281),
    SYSTEM_NAVIGATION_LEFT(282),
    SYSTEM_NAVIGATION_RIGHT(283),
    ALL_APPS(284);

    private final int code;

    Key(int code) {
        this.code = code;
    }

    public static Optional<Key> withCode(int code) {
        return Stream.of(values()).filter(key -> key.code == code).findFirst();
    }

    public int code() {
        return code;
    }
}
