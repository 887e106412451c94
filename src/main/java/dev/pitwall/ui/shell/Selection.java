package dev.pitwall.ui.shell;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.Subscription;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.DeviceTracker;
import dev.pitwall.device.ListedDevice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The device, display and app that the window is about. A device stays selected while it is unplugged. */
public final class Selection {
    private final ObservableList<ListedDevice> devices = FXCollections.observableArrayList();
    private final ReadOnlyObjectWrapper<@Nullable DeviceController> device = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Presence> presence = new ReadOnlyObjectWrapper<>(Presence.LOOKING);
    private final ReadOnlyBooleanWrapper online = new ReadOnlyBooleanWrapper();
    private final IntegerProperty display = new SimpleIntegerProperty();
    private final ObjectProperty<@Nullable String> app = new SimpleObjectProperty<>();
    private DeviceTracker.TrackedDevices tracked = new DeviceTracker.TrackedDevices(List.of(), List.of());
    private @Nullable ListedDevice lastSeen;
    private @Nullable Predicate<ListedDevice> wanted;

    /** Null while there is none. */
    public ReadOnlyObjectProperty<@Nullable DeviceController> device() {
        return device.getReadOnlyProperty();
    }

    /** How the selected device was last listed. */
    public Optional<ListedDevice> listed() {
        return Optional.ofNullable(lastSeen);
    }

    public ReadOnlyObjectProperty<Presence> presence() {
        return presence.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty online() {
        return online.getReadOnlyProperty();
    }

    /** The logical id. */
    public IntegerProperty display() {
        return display;
    }

    /** The selected display as the app tools take it: absent for the main one. */
    public @Nullable Integer otherDisplay() {
        return display.get() == 0 ? null : display.get();
    }

    /** The package under test; null for all. */
    public ObjectProperty<@Nullable String> app() {
        return app;
    }

    /** Every listed device, and the selected one even if it is not. */
    public ObservableList<ListedDevice> devices() {
        return FXCollections.unmodifiableObservableList(devices);
    }

    void onDevicesChanged(Runnable listener) {
        devices.addListener((ListChangeListener<ListedDevice>) change -> listener.run());
    }

    /** Runs {@code start} for each device that is selected, and closes what it gives when another is. */
    public Subscription whileSelected(Function<DeviceController, Subscription> start) {
        return during(device, start);
    }

    /** As {@link #whileSelected}, and also closes and starts again each time the device goes and comes back. */
    public Subscription whileOnline(Function<DeviceController, Subscription> start) {
        return during(Bindings.createObjectBinding(() -> online.get() ? device.get() : null, online, device), start);
    }

    public void select(ListedDevice chosen) {
        wanted = null;
        if (!chosen.controller().equals(device.get())) {
            online.set(false);
            lastSeen = chosen;
            display.set(0);
            app.set(null);
            device.set(chosen.controller());
        }
        refresh();
    }

    /** Selects the first device that fits, now or when one appears. */
    public void selectWhenSeen(Predicate<ListedDevice> fits) {
        wanted = fits;
        update(tracked);
    }

    /** Takes in what the tracker sees. With nothing selected or awaited, it selects the readiest device. */
    public void update(DeviceTracker.TrackedDevices latest) {
        tracked = latest;
        Predicate<ListedDevice> fits = requireNonNullElse(wanted, candidate -> lastSeen == null);
        latest.devices().stream()
                .filter(fits)
                .min(Comparator.comparing(candidate -> !candidate.attachment().isOnline()))
                .ifPresentOrElse(this::select, this::refresh);
    }

    private void refresh() {
        Optional<ListedDevice> now = tracked.devices().stream()
                .filter(listed -> listed.controller().equals(device.get()))
                .findFirst();
        lastSeen = now.orElse(lastSeen);
        List<ListedDevice> shown = new ArrayList<>(tracked.devices());
        if (now.isEmpty() && lastSeen != null) {
            shown.add(lastSeen);
        }
        presence.set(now.map(Presence::of).orElseGet(() -> Presence.ofMissing(lastSeen, tracked.failures())));
        devices.setAll(shown);
        online.set(presence.get().state() == Presence.State.ONLINE);
    }

    private static Subscription during(
            ObservableValue<@Nullable DeviceController> subject, Function<DeviceController, Subscription> start) {
        AtomicReference<Subscription> running = new AtomicReference<>(() -> {});
        javafx.util.Subscription listening = subject.subscribe((@Nullable DeviceController current) -> {
            running.getAndSet(() -> {}).close();
            if (current != null) {
                running.set(start.apply(current));
            }
        });
        return () -> {
            listening.unsubscribe();
            running.getAndSet(() -> {}).close();
        };
    }
}
