package dev.pitwall.tools.files;

import dev.pitwall.device.files.DevicePath;
import dev.pitwall.tools.Assessment;
import dev.pitwall.tools.protection.ProtectedFiles;

/** How risky it is to change a path. */
final class PathRisk {
    private PathRisk() {}

    /** Outside shared storage a file can be a boot script, so a standing approval would amount to a shell. */
    static Assessment of(String change, DevicePath real) {
        return ProtectedFiles.isScratch(real)
                ? Assessment.confirm(change)
                : Assessment.dangerous(change
                        + " That is outside shared storage and /data/local/tmp, so the system may depend on it.");
    }
}
