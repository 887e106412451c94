package dev.pitwall.device.passwords;

import dev.pitwall.device.input.Key;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a key does to the text of a field. */
sealed interface Keystroke {
    /** One character, or a digit with a telephone's letters under it. */
    Pattern CHARACTER_LABEL = Pattern.compile("(\\S)|(\\d)\\W?[A-Z]{3,4}");

    Pattern CHARACTER_KEY = Pattern.compile("(?:NUMPAD_)?(\\w)");

    /** Symbols, and what moves over the keys or the text. */
    Pattern OTHER_KEY = Pattern.compile(
            "DPAD_\\w+|SYSTEM_NAVIGATION_\\w+|STAR|POUND|COMMA|PERIOD|GRAVE|MINUS|EQUALS|\\w+_BRACKET|BACKSLASH|SEMICOLON"
                    + "|APOSTROPHE|SLASH|AT|PLUS|NUMPAD_(?!ENTER)\\w+");

    /** Nothing, for a key such as Shift. */
    record Types(String text) implements Keystroke {}

    record Deletes() implements Keystroke {}

    record Unknown() implements Keystroke {}

    /** Empty for a label that is not a key's. */
    static Optional<Keystroke> labelled(String label) {
        Matcher character = CHARACTER_LABEL.matcher(label);
        if (character.matches()) {
            return Optional.of(new Types(character.group(character.group(1) == null ? 2 : 1)));
        }
        return switch (label.toLowerCase(Locale.ROOT)) {
            case "space" -> Optional.of(new Types(" "));
            case "shift", "symbols", "letters", "?123", "abc" -> Optional.of(new Types(""));
            case "del", "delete", "backspace" -> Optional.of(new Deletes());
            default -> Optional.empty();
        };
    }

    /** Empty for a key that leaves the text as it is. */
    static Optional<Keystroke> of(Key key) {
        String name = key.name().replace("KEYCODE_", "");
        Matcher character = CHARACTER_KEY.matcher(name);
        if (character.matches()) {
            return Optional.of(new Types(character.group(1).toLowerCase(Locale.ROOT)));
        }
        return OTHER_KEY.matcher(name).matches() ? Optional.of(new Unknown()) : labelled(name);
    }
}
