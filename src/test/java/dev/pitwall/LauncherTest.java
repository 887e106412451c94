package dev.pitwall;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.HostFiles;
import dev.pitwall.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The scripts of a Linux installation, laid out as plain copies, with a stand-in for Java that prints its arguments. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    @Test
    void theCommandStartsFromBinAndFromALinkToIt(@TempDir Path folder) throws IOException, InterruptedException {
        Path root = folder.toRealPath().resolve("my apps/pitwall");
        Path command = script(root.resolve("bin/pitwall"), Files.readString(Path.of("packaging/linux/launcher")));
        for (String name : List.of("pitwall", "start.sh")) {
            script(root.resolve("lib/app/" + name), Files.readString(Path.of("packaging", name)));
        }
        Files.createFile(root.resolve("lib/app/pitwall.jsa"));
        script(root.resolve("lib/runtime/bin/java"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");

        for (Path start : List.of(command, Files.createSymbolicLink(folder.resolve("link"), command))) {
            Process process = new ProcessBuilder(start.toString(), "run", "two words")
                    .redirectErrorStream(true)
                    .start();

            assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
                    .endsWith(root + "/lib/app/pitwall.jar", "dev.pitwall.app.Main", "run", "two words");
            assertThat(Eventually.exitCode(process)).isZero();
        }
    }

    private static Path script(Path file, String text) {
        HostFiles.writeText(file, text);
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }
}
