package dev.pitwall.settings;

import dev.pitwall.core.Json;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One setting: its name in the database, the variables that can give it, and how it reads as text. Declare it as a
 * constant beside the code that uses it.
 *
 * @param fromProjectFile whether {@code config.env} may give it. A coding agent can write that file, so never for an
 *     approval, a safety switch or a program to run.
 */
public record Setting<T>(
        String name,
        T fallback,
        Function<String, T> parser,
        Function<T, String> formatter,
        List<String> variables,
        boolean fromProjectFile) {

    /** A setting whose {@code parser} throws {@link IllegalArgumentException} to say what the text should be. */
    public static <T> Setting<T> of(
            String name, T fallback, Function<String, T> parser, Function<T, String> formatter) {
        return new Setting<>(name, fallback, parser, formatter, List.of(), false);
    }

    public static Setting<String> text(String name, String fallback) {
        return of(name, fallback, text -> text, text -> text);
    }

    public static Setting<Boolean> flag(String name, boolean fallback) {
        return of(name, fallback, Setting::parseFlag, String::valueOf);
    }

    public static Setting<Integer> number(String name, int fallback, int min, int max) {
        return of(name, fallback, text -> parseNumber(text, min, max), String::valueOf);
    }

    public static <E extends Enum<E>> Setting<E> choice(String name, E fallback) {
        Function<E, String> formatter = constant -> constant.name().toLowerCase(Locale.ROOT);
        List<E> choices = List.of(fallback.getDeclaringClass().getEnumConstants());
        Function<String, E> parser = text -> choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "one of " + choices.stream().map(formatter).collect(Collectors.joining(", "))));
        return of(name, fallback, parser, formatter);
    }

    /** A record, saved as JSON. */
    public static <T> Setting<T> json(String name, Class<T> type, T fallback) {
        return of(name, fallback, text -> Json.read(text, type), Json::write);
    }

    /** Also given by these variables, in the environment or in {@code config.env}. */
    public Setting<T> orVariables(String... names) {
        return new Setting<>(name, fallback, parser, formatter, List.of(names), true);
    }

    /** Also given by these variables, in the process's own environment alone. */
    public Setting<T> orTrustedVariables(String... names) {
        return new Setting<>(name, fallback, parser, formatter, List.of(names), false);
    }

    /** The same setting, saved apart for one provider, say. For one unit, use {@code UnitSettings}. */
    public Setting<T> about(String subject) {
        return new Setting<>(name + "/" + subject, fallback, parser, formatter, variables, fromProjectFile);
    }

    private static boolean parseFlag(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "1", "true", "yes", "on" -> true;
            case "0", "false", "no", "off" -> false;
            default -> throw new IllegalArgumentException("true or false");
        };
    }

    private static int parseNumber(String text, int min, int max) {
        String digits = text.strip();
        if (!digits.matches("-?\\d{1,10}") || Long.parseLong(digits) < min || Long.parseLong(digits) > max) {
            throw new IllegalArgumentException("a whole number from " + min + " to " + max);
        }
        return Integer.parseInt(digits);
    }
}
