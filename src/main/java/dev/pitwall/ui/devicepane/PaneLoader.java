package dev.pitwall.ui.devicepane;

import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.device.DeviceController;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.EmptyState;
import dev.pitwall.ui.shell.Pane;
import dev.pitwall.ui.shell.Workbench;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Reads something from the selected device while a pane is in front, and says meanwhile why the pane is empty. */
public final class PaneLoader<T> {
    private final Workbench workbench;
    private final Pane pane;
    private final String what;
    private final Supplier<Read<T>> read;
    private final Consumer<T> show;
    private final Runnable clear;
    private final ReadOnlyObjectWrapper<@Nullable Node> obstacle = new ReadOnlyObjectWrapper<>();

    private Subscription running = () -> {};
    private boolean hasContent;

    /** The part that runs off the UI thread. */
    @FunctionalInterface
    public interface Read<T> {
        T from(DeviceController device, Scope scope);
    }

    /** {@code read} is asked on the UI thread, so that it can take in the pane's state. {@code what} is "the apps". */
    public PaneLoader(
            Workbench workbench, Pane pane, String what, Supplier<Read<T>> read, Consumer<T> show, Runnable clear) {
        this.workbench = workbench;
        this.pane = pane;
        this.what = what;
        this.read = read;
        this.show = show;
        this.clear = clear;
    }

    /** Loads now, and again whenever the pane comes to the front, the device returns or one of {@code triggers} changes. */
    public void start(ObservableValue<?>... triggers) {
        workbench.onClose(workbench.selection().whileOnline(device -> {
            restart();
            return () -> running.close();
        }));
        workbench.panes().showing(pane).subscribe((before, now) -> reload());
        Stream.of(triggers).forEach(trigger -> trigger.subscribe((before, now) -> reload()));
    }

    /** Forgets what is shown, and loads. */
    public void restart() {
        empty(EmptyState.busy("Reading " + what + "…", ""));
        reload();
    }

    /** Loads, leaving what is shown in place until there is something newer. */
    public void reload() {
        DeviceController device = workbench.selection().device().get();
        if (device == null
                || !workbench.selection().online().get()
                || !workbench.panes().showing(pane).get()) {
            return;
        }
        running.close();
        if (!hasContent) {
            obstacle.set(EmptyState.busy("Reading " + what + "…", ""));
        }
        Read<T> now = read.get();

        running = workbench.background().run(scope -> now.from(device, scope), this::loaded, this::failed);
    }

    public Action refreshAction() {
        return new Action("Refresh " + what, Feather.REFRESH_CW, this::reload);
    }

    /** Shows {@code content}, or in its place the busy or failed state. */
    public Node around(Node content) {
        // The content stays in the scene, and so keeps the keyboard's focus.
        StackPane holder = new StackPane(content);
        obstacle.subscribe((@Nullable Node why) -> {
            holder.getChildren().remove(1, holder.getChildren().size());
            content.setOpacity(why == null ? 1 : 0);
            if (why != null) {
                holder.getChildren().add(why);
            }
        });
        holder.setMinHeight(0);
        return holder;
    }

    private void loaded(T value) {

        hasContent = true;
        obstacle.set(null);
        show.accept(value);
    }

    private void failed(PitwallException failure) {

        empty(EmptyState.failed("Cannot read " + what, failure.getMessage(), new Action("Try again", this::reload)));
    }

    private void empty(Node why) {
        hasContent = false;
        obstacle.set(why);
        clear.run();
    }
}
