package dev.pitwall.tools.apps;

import static dev.pitwall.testing.Failures.assertFails;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.Programs;
import dev.pitwall.tools.OnDemoUnit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files that people bring to {@code install_apk}. */
class InstallTest extends OnDemoUnit {
    private static final Path FRAMEWORK = Path.of("/usr/share/android-framework-res/framework-res.apk");

    @Test
    void whatAndroidsOwnToolBuildsIsInstalledWithItsSplit() throws IOException, InterruptedException {
        assumeTrue(Files.exists(FRAMEWORK), "needs Debian's android-framework-res");
        Files.writeString(folder.resolve("AndroidManifest.xml"), "<manifest package='com.maker.charge'/>");
        Files.writeString(
                Files.createDirectories(folder.resolve("res/values-de")).resolve("words.xml"),
                "<resources><integer name='plugs'>2</integer></resources>");
        aapt2("compile", "--dir", "res", "-o", "res.zip");
        aapt2(
                "link",
                "-I",
                FRAMEWORK.toString(),
                "--no-resource-removal",
                "--manifest",
                "AndroidManifest.xml",
                "-o",
                "base.apk",
                "--split",
                "de.apk:de",
                "res.zip");

        assertThat(call("install_apk", "{'path': ['de.apk', 'base.apk']}")
                        .get("package")
                        .asText())
                .isEqualTo("com.maker.charge");
        assertThat(console("pm path --user 10 com.maker.charge")).contains("/base.apk", "/split_config.de.apk");
    }

    @ParameterizedTest
    @CsvSource({
        "app.aab, bundletool",
        "app.APKS, Unzip it",
        "app.xapk, Unzip it",
        "artifacts.zip, Unzip it",
        "login-page.apk, download it again"
    })
    void aFileThatIsNoApkIsToldWhatToDo(String name, String nextStep) throws IOException {
        Files.writeString(folder.resolve(name), "no manifest");

        assertFails(ErrorCode.INSTALL_FAILED, () -> call("install_apk", "{'path': '%s'}", name))
                .contains(nextStep);
        assertFails(ErrorCode.INSTALL_FAILED, () -> bench.call(model(), "install_apk", "{'path': '" + name + "'}"))
                .contains(name, nextStep);
    }

    @Test
    void aListThatIsNotOneWholeAppIsRefused() throws IOException {
        Path split = apk("com.example.a", 1, "config.de");
        Path other = apk("com.example.b", 1, "");

        assertFails(ErrorCode.INSTALL_FAILED, () -> call("install_apk", "{'path': '%s'}", split))
                .contains("one base APK");
        assertFails(ErrorCode.INSTALL_FAILED, () -> call("install_apk", "{'path': ['%s', '%s']}", split, other))
                .contains("com.example.a and com.example.b", "call of its own");
    }

    /** Android checks the free space before it reads a byte, and hangs up on the rest. */
    @Test
    void aRefusalInMidTransferStillGivesAndroidsReason(@TempDir Path other) throws IOException {
        Files.write(other.resolve("large.apk"), new byte[32 << 20]);
        try (Bench full = Bench.throughAdb(other)) {
            full.unit().registry().services().add("package", call -> call.fail(255, """
                    Exception occurred while executing 'install':
                    android.os.ParcelableException: java.io.IOException: Requested internal only, but not enough space
                    \tat android.util.ExceptionUtils.wrap(ExceptionUtils.java:34)"""));

            assertFails(ErrorCode.INSTALL_FAILED, () -> full.call("install_apk", "{'path': 'large.apk'}"))
                    .contains("not enough space", "Free some space")
                    .doesNotContain("ExceptionUtils");
        }
    }

    private static void aapt2(String... arguments) throws IOException, InterruptedException {
        List<String> command = Stream.concat(Stream.of(Programs.require("aapt2").toString()), Stream.of(arguments))
                .toList();
        Process aapt2 = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(aapt2.getInputStream().readAllBytes(), UTF_8);
        assertThat(Eventually.exitCode(aapt2)).as(said).isZero();
    }
}
