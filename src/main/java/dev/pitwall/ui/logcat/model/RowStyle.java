package dev.pitwall.ui.logcat.model;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.util.Subscription;

/** How every console draws its rows. */
public final class RowStyle {
    private final BooleanProperty wrap = new SimpleBooleanProperty();
    private final BooleanProperty fold = new SimpleBooleanProperty();
    private final Map<Column, BooleanProperty> shown = new EnumMap<>(Column.class);

    /** The look as it is saved. */
    public record Saved(boolean wrap, boolean fold, List<Column> columns) {
        public static final Saved USUAL =
                new Saved(false, true, List.of(Column.TIME, Column.PID, Column.PACKAGE, Column.TAG, Column.LEVEL));
    }

    public RowStyle(Saved saved) {
        wrap.set(saved.wrap());
        fold.set(saved.fold());
        for (Column column : Column.values()) {
            shown.put(column, new SimpleBooleanProperty(saved.columns().contains(column)));
        }
    }

    public BooleanProperty wrap() {
        return wrap;
    }

    /** Whether a stack trace's frames are left to the detail pane. */
    public BooleanProperty fold() {
        return fold;
    }

    public BooleanProperty shows(Column column) {
        return requireNonNull(shown.get(column));
    }

    public Saved saved() {
        return new Saved(
                wrap.get(),
                fold.get(),
                Stream.of(Column.values()).filter(column -> shows(column).get()).toList());
    }

    public Subscription onChange(Runnable listener) {
        return Stream.concat(Stream.of(wrap, fold), shown.values().stream())
                .map(property -> property.subscribe((before, after) -> listener.run()))
                .reduce(Subscription.EMPTY, Subscription::and);
    }
}
