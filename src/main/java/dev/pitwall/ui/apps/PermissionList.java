package dev.pitwall.ui.apps;

import atlantafx.base.theme.Styles;
import dev.pitwall.device.apps.AppDetails.Permission;
import dev.pitwall.tools.policy.DevicePolicy;
import dev.pitwall.tools.policy.PolicyAction;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.shell.Workbench;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** One app's runtime permissions, each a box that grants or revokes it. */
final class PermissionList extends VBox {
    private final Workbench workbench;
    private final AppRow row;
    private final Runnable readAgain;
    private final Label heading = Labels.styled("", Styles.TEXT_BOLD);
    /** Kept from one reading to the next, so that a box keeps the keyboard's focus. */
    private final Map<String, CheckBox> boxes = new HashMap<>();

    PermissionList(Workbench workbench, AppRow row, Runnable readAgain) {
        this.workbench = workbench;
        this.row = row;
        this.readAgain = readAgain;
        getStyleClass().add("permissions");
        getChildren().add(heading);
    }

    void show(List<Permission> permissions) {
        heading.setText(permissions.isEmpty() ? "No runtime permissions" : "Permissions");
        List<CheckBox> wanted = permissions.stream().map(this::box).toList();
        if (!getChildren().subList(1, getChildren().size()).equals(wanted)) {
            getChildren().setAll(heading);
            getChildren().addAll(wanted);
        }
    }

    private CheckBox box(Permission permission) {
        CheckBox box = boxes.computeIfAbsent(permission.name(), this::newBox);
        box.setSelected(permission.granted());
        box.setDisable(row.isProtected() && permission.granted());
        return box;
    }

    private CheckBox newBox(String permission) {
        CheckBox box = new CheckBox(permission.replace("android.permission.", ""));
        box.setMnemonicParsing(false);
        box.setOnAction(event -> set(permission, box.isSelected()));
        return box;
    }

    /** A box shows what the device says, so that is read again whether or not the change went through. */
    private void set(String permission, boolean granted) {
        DevicePolicy change = new DevicePolicy(
                granted ? PolicyAction.GRANT_PERMISSION : PolicyAction.REVOKE_PERMISSION,
                DevicePolicy.Arguments.ofPermission(row.app(), permission),
                row.user());
        workbench.callQuietly(change, workbench.session(), done -> readAgain.run(), failure -> {
            workbench.toasts().failure(failure);
            readAgain.run();
        });
    }
}
