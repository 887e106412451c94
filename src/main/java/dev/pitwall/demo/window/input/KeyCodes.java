package dev.pitwall.demo.window.input;

import dev.pitwall.demo.window.app.Key;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Android's key codes by name, and the characters of its virtual keyboard. */
public final class KeyCodes {
    static final int UNKNOWN = 0;

    private static final int DIGIT_0 = 7;
    private static final int LETTER_A = 29;
    private static final int SPACE = 62;

    private record Symbol(String name, int code, String plain, String shifted) {}

    private static final List<Symbol> SYMBOLS = List.of(
            new Symbol("COMMA", 55, ",", "<"),
            new Symbol("PERIOD", 56, ".", ">"),
            new Symbol("SPACE", SPACE, " ", " "),
            new Symbol("MINUS", 69, "-", "_"),
            new Symbol("EQUALS", 70, "=", "+"),
            new Symbol("SLASH", 76, "/", "?"),
            new Symbol("AT", 77, "@", "@"));

    private KeyCodes() {}

    /** Reads {@code 4}, {@code BACK} or {@code KEYCODE_BACK}. As on Android, an unknown name is 0 and no error. */
    public static int parse(String word) {
        if (word.matches("\\d{1,4}")) {
            return Integer.parseInt(word);
        }
        String name = word.replaceFirst("^KEYCODE_", "");
        if (name.matches("[0-9A-Z]")) {
            return name.charAt(0) <= '9' ? DIGIT_0 + name.charAt(0) - '0' : LETTER_A + name.charAt(0) - 'A';
        }
        return Stream.concat(
                        Stream.of(Key.values())
                                .filter(key -> key.name().equals(name))
                                .map(Key::code),
                        SYMBOLS.stream()
                                .filter(symbol -> symbol.name().equals(name))
                                .map(Symbol::code))
                .findFirst()
                .orElse(UNKNOWN);
    }

    /** Whether key events can produce that character. */
    public static boolean isTypable(int character) {
        return (character >= ' ' && character <= '~') || character == '\n' || character == '\t';
    }

    static Optional<String> character(int code, boolean shift) {
        if (code >= LETTER_A && code < LETTER_A + 26) {
            return Optional.of(Character.toString((shift ? 'A' : 'a') + code - LETTER_A));
        }
        if (code >= DIGIT_0 && code < DIGIT_0 + 10) {
            return Optional.of(Character.toString((shift ? ")!@#$%^&*(" : "0123456789").charAt(code - DIGIT_0)));
        }
        return SYMBOLS.stream()
                .filter(symbol -> symbol.code() == code)
                .map(symbol -> shift ? symbol.shifted() : symbol.plain())
                .findFirst();
    }
}
