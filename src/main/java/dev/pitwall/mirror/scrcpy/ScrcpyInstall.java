package dev.pitwall.mirror.scrcpy;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.settings.Setting;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the server that came with the user's own scrcpy. Pitwall carries none. */
public final class ScrcpyInstall {
    /** Code to run on the device, so a project's {@code config.env} cannot choose it. */
    public static final Setting<String> SERVER =
            Setting.text("mirror.scrcpy_server", "").orTrustedVariables("SCRCPY_SERVER_PATH");

    private static final String FILE_NAME = "scrcpy-server";
    private static final String UNDER_PREFIX = "share/scrcpy/" + FILE_NAME;
    private static final List<String> USUAL_PREFIXES = List.of(
            "/usr/local",
            "/usr",
            "/opt/homebrew",
            "/opt/local",
            "/home/linuxbrew/.linuxbrew",
            "/snap/scrcpy/current/usr/local");

    private ScrcpyInstall() {}

    /** The file or folder that was {@code chosen}, if any; else beside or above the PATH, or in a usual place. */
    public static Path locate(String chosen, Map<String, String> environment) {
        if (!chosen.isBlank()) {
            File named = new File(chosen.strip());
            return firstFile(Stream.of(named, new File(named, FILE_NAME)))
                    .orElseThrow(() -> new PitwallException(
                            ErrorCode.LOCAL_FILE_NOT_FOUND,
                            "There is no scrcpy server at " + named
                                    + ". Correct it in Settings or SCRCPY_SERVER_PATH."));
        }
        String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
        Stream<File> nearPrograms = Stream.of(path.split(File.pathSeparator))
                .map(File::new)
                .filter(File::isAbsolute)
                .flatMap(folder -> Stream.of(new File(folder, FILE_NAME), new File(folder, "../" + UNDER_PREFIX)));
        Stream<File> usual = USUAL_PREFIXES.stream().map(prefix -> new File(prefix, UNDER_PREFIX));
        return firstFile(Stream.concat(nearPrograms, usual))
                .orElseThrow(() -> PitwallException.unsupported(
                        "scrcpy is not installed. Install it, or name its server in Settings, for the most direct"
                                + " picture and touch."));
    }

    private static Optional<Path> firstFile(Stream<File> candidates) {
        return candidates
                .filter(File::isFile)
                .findFirst()
                .map(file -> file.toPath().normalize());
    }
}
