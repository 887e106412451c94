package dev.pitwall.ui.connect;

import static java.util.Objects.requireNonNull;

import dev.pitwall.device.system.NetworkAddress;
import dev.pitwall.settings.Setting;
import dev.pitwall.tools.Request;
import dev.pitwall.tools.system.NetworkTools;
import dev.pitwall.tools.system.SystemTools;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.Form;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.shell.Menus;
import dev.pitwall.ui.shell.Selection;
import dev.pitwall.ui.shell.Workbench;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;

/** Connecting, pairing, rebooting and root. */
public final class DeviceMenu {
    private static final Setting<List<String>> RECENT = Setting.of(
            "window.recent-addresses",
            List.of(),
            text -> text.lines().toList(),
            addresses -> String.join("\n", addresses));
    private static final int RECENT_KEPT = 8;

    /** adb names a device on the network by its address. */
    private static final Pattern NETWORK_SERIAL = Pattern.compile(".+:\\d+|.+\\._adb.*");

    private final Workbench workbench;

    private DeviceMenu(Workbench workbench) {
        this.workbench = workbench;
    }

    public static void install(Workbench workbench) {
        DeviceMenu menu = new DeviceMenu(workbench);
        Selection selection = workbench.selection();
        ObservableValue<Boolean> onNetwork = selection
                .device()
                .map(device -> NETWORK_SERIAL.matcher(device.serial()).matches())
                .orElse(false);
        Action connect = new Action("Connect over the network…", Feather.WIFI, () -> menu.connect(""));
        workbench.offerWithoutDevice(connect);
        workbench
                .menus()
                .addGroup(
                        Menus.Name.DEVICE,
                        connect,
                        new Action("Pair with a code…", Feather.LINK, menu::pair),
                        new Action("Switch to wireless", menu::switchToWireless).enabledWhen(selection.online()),
                        new Action("Disconnect", Feather.WIFI_OFF, menu::disconnect).enabledWhen(onNetwork));
        workbench
                .menus()
                .add(
                        Menus.Name.DEVICE,
                        menu.system("Reboot…", new SystemTools.Reboot()).icon(Feather.POWER));
        Stream.of(
                        menu.system("Restart adbd as root…", new SystemTools.AdbRoot(SystemTools.RootAction.ROOT)),
                        menu.system(
                                "Restart adbd without root…", new SystemTools.AdbRoot(SystemTools.RootAction.UNROOT)),
                        menu.system(
                                "Remount the system partitions…",
                                new SystemTools.AdbRoot(SystemTools.RootAction.REMOUNT)))
                .forEach(action -> workbench.menus().addToPalette(Menus.Name.DEVICE, action));
    }

    private Action system(String title, Request<SystemTools.Done> request) {
        return new Action(
                        title,
                        () -> workbench.call(
                                title, request, done -> workbench.toasts().info("The device says: " + done.message())))
                .enabledWhen(workbench.selection().online());
    }

    private void connect(String suggested) {
        workbench.background().run(scope -> workbench.settings().get(RECENT), recent -> {
            ComboBox<String> address = new ComboBox<>(FXCollections.observableArrayList(recent));
            address.setEditable(true);
            address.setMaxWidth(Double.MAX_VALUE);
            address.setPromptText("192.168.1.20:5555");
            address.setValue(suggested.isEmpty() ? recent.stream().findFirst().orElse("") : suggested);
            Form form = new Form()
                    .row("Address", address)
                    .hint(
                            "The port is 5555 unless you give one. Under Wireless debugging, Android shows its address and"
                                    + " port; pair with it first.");
            new CallDialog<>(
                            workbench,
                            "Connect over the network",
                            "Connect",
                            form,
                            () -> new NetworkTools.ConnectNetwork(
                                    new NetworkAddress(address.getEditor().getText())),
                            connected -> connected(connected.serial(), recent))
                    .show();
            if (suggested.endsWith(":")) {
                // Gaining the focus selects all the text, and only the port is left to type.
                address.focusedProperty().subscribe(focused -> Platform.runLater(address.getEditor()::end));
            }
        });
    }

    private void connected(String serial, List<String> recent) {
        workbench
                .selection()
                .selectWhenSeen(device -> device.attachment().serial().equals(serial));
        List<String> latest = Stream.concat(Stream.of(serial), recent.stream())
                .distinct()
                .limit(RECENT_KEPT)
                .toList();
        workbench.background().run(scope -> workbench.settings().save(RECENT, latest));
    }

    private void pair() {
        TextField address = new TextField();
        TextField code = new TextField();
        Form form = new Form()
                .wide(Labels.wrapped(
                        "On the device, open Developer options, Wireless debugging, Pair device with pairing code."))
                .row("Address", address)
                .hint("With the port that is shown under the code, such as 192.168.1.20:37123.")
                .row("Code", code);
        new CallDialog<>(
                        workbench,
                        "Pair with a code",
                        "Pair",
                        form,
                        () -> new NetworkTools.PairNetwork(
                                new NetworkAddress(address.getText()),
                                code.getText().replace(" ", "")),
                        paired -> {
                            workbench
                                    .toasts()
                                    .success("Paired. Now connect to the port that Wireless debugging shows.");
                            connect(address.getText().strip().replaceFirst(":\\d+$", ":"));
                        })
                .show();
    }

    private void switchToWireless() {
        workbench.call(
                "Opening the adb port",
                new NetworkTools.EnableWirelessDebugging(NetworkAddress.DEFAULT_PORT),
                listening -> connect(listening.address()));
    }

    private void disconnect() {
        String serial = requireNonNull(workbench.selection().device().get()).serial();
        workbench.call(
                "Disconnecting",
                new NetworkTools.DisconnectNetwork(new NetworkAddress(serial)),
                done -> workbench.toasts().info("Disconnected " + serial + "."));
    }
}
