package dev.pitwall.device.elements;

import dev.pitwall.core.CaptionedValues;
import dev.pitwall.core.Scope;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a display's UI tree, and remembers the latest. */
public final class Elements {
    private static final Duration FRESH = Duration.ofMillis(500);

    private final Source source;
    private volatile @Nullable Dump latest;

    /** A tree, and when it was read. */
    public record Dump(Instant time, UiTree tree) {}

    /** Where trees come from. */
    public interface Source {
        /**
         * The windows of this display and no other, with the one in front read whole. Otherwise it throws
         * {@code UI_UNAVAILABLE} with the reason, so an element that is missing from a tree is not on the screen.
         */
        UiTree read(int display, Scope scope);
    }

    public Elements(Source source) {
        this.source = source;
    }

    /** The last dump of display 0 that anything in this process made. */
    public Optional<Dump> latest() {
        return Optional.ofNullable(latest);
    }

    /** See {@link Source#read}. */
    public UiTree dump(int display, Scope scope) {
        UiTree tree = source.read(display, scope);
        noteCaptionedValues(tree);
        if (display == 0) {
            latest = new Dump(Instant.now(), tree);
        }
        return tree;
    }

    /** Spares a dump if the display was read a moment ago, and after {@code lastInput}. */
    public UiTree dumpUnlessReadSince(Instant lastInput, int display, Scope scope) {
        return latest().filter(dump -> display == 0
                        && dump.time().isAfter(lastInput)
                        && dump.time().plus(FRESH).isAfter(Instant.now()))
                .map(Dump::tree)
                .orElseGet(() -> dump(display, scope));
    }

    /** A setting's value stands under its name, or has an id that names it. */
    private static void noteCaptionedValues(UiTree tree) {
        String caption = "";
        for (Element element : tree.elements()) {
            if (!element.text().isEmpty()) {
                CaptionedValues.consider(caption, element.text());
                CaptionedValues.consider(element.shortId(), element.text());
                caption = element.text();
            }
        }
    }
}
