package dev.pitwall.ui.apps;

import dev.pitwall.core.Scope;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.tools.protection.ProtectedPackages;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** One app of one user. */
record AppRow(PackageName app, int user, boolean thirdParty, boolean isProtected) {
    /** The user's own apps first: they are the ones being worked on. */
    static List<AppRow> of(DeviceController device, int display, ProtectedPackages protectedPackages, Scope scope) {
        int user = device.system().userOn(display, scope);
        Set<String> thirdParty = Set.copyOf(device.apps().packages(user, true, scope));
        Predicate<String> isProtected = protectedPackages.on(device, () -> user, scope);
        return device.apps().packages(user, false, scope).stream()
                .filter(PackageName::isValid)
                .map(name -> new AppRow(new PackageName(name), user, thirdParty.contains(name), isProtected.test(name)))
                .sorted(Comparator.comparing((AppRow row) -> !row.thirdParty()).thenComparing(AppRow::isProtected))
                .toList();
    }

    String kind() {
        return (thirdParty ? "Installed" : "System") + (isProtected ? ", protected" : "");
    }
}
