package dev.pitwall.device.elements;

import dev.pitwall.core.Masking;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A selector that picks out one element of a tree, and where that element was. */
public record Anchor(Selector selector, Bounds bounds) {
    /** A number, unless it is one digit that is part of a name, as in 3D or MP3. */
    private static final Pattern COUNT = Pattern.compile("\\d\\d|(?<!\\p{L})\\d(?!\\p{L})");

    /**
     * The best way to name one of {@code parts}: words that do not change, then an id, then words with numbers in
     * them, and only then a place among equals. The text of a field is whatever was last typed, so its id comes first.
     */
    public static Optional<Anchor> among(List<Element> parts, UiTree tree) {
        List<Function<Element, Selector>> ways = List.of(
                part -> select(part.isField() ? "" : unnumbered(part.text()), "", ""),
                part -> select("", "", unnumbered(part.description())),
                part -> select("", part.shortId(), ""),
                part -> select(part.isField() ? "" : part.text(), part.shortId(), ""),
                part -> select(part.text(), "", ""),
                part -> select("", part.shortId(), part.description()));
        Anchor byIndex = null;
        for (Function<Element, Selector> way : ways) {
            for (Element part : parts) {
                Selector selector = way.apply(part);
                List<Element> matches = selector.equals(select("", "", "")) ? List.of() : selector.choices(tree);
                int index = matches.indexOf(part);
                if (index < 0) {
                    continue;
                }
                if (matches.size() == 1) {
                    return Optional.of(new Anchor(selector, part.bounds()));
                }
                if (byIndex == null) {
                    Selector nth = new Selector(selector.text(), selector.resourceId(), selector.description(), index);
                    byIndex = new Anchor(nth, part.bounds());
                }
            }
        }
        return Optional.ofNullable(byIndex);
    }

    private static String unnumbered(String text) {
        return COUNT.matcher(text).find() ? "" : text;
    }

    private static Selector select(String text, String id, String description) {
        return new Selector(asName(text), asName(id), asName(description), null);
    }

    /** Personal data names nothing: a script is passed on, and the next unit shows other values. */
    private static @Nullable String asName(String text) {
        return text.isBlank() || Masking.isPersonal(text) ? null : text;
    }
}
