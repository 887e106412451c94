package dev.pitwall.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.core.Json;
import dev.pitwall.testing.DeviceOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quicktheories.generators.SourceDSL;

/** The detector against what real devices logged. */
class RealCrashesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "anr-in-logcat-emulator.log",
                "anr-trace-android13.txt",
                "java-studio-copy.log",
                "java-twice-time-format.log",
                "native-twice-in-logcat-lg-g4.log"
            })
    void findsTheExpectedCrashes(String name) {
        List<ObjectNode> found = SavedLogs.in(DeviceOutput.file("crash/" + name)).stream()
                .map(crash -> ((ObjectNode) Json.tree(crash)).retain("kind", "process", "cause"))
                .toList();
        assertThat(Json.tree(found))
                .isEqualTo(DeviceOutput.expected("crash/" + name).get("crashes"));
    }

    @Test
    void theSignaturesThatScriptsStoreNeverChange() {
        assertThat(Stream.of(
                                "anr-in-logcat-emulator.log",
                                "anr-trace-android13.txt",
                                "java-studio-copy.log",
                                "java-twice-time-format.log",
                                "native-twice-in-logcat-lg-g4.log")
                        .flatMap(name -> signatures(name).stream())
                        .map(signature -> signature.replaceFirst(".*:", "")))
                .containsExactly("3d266594", "aa72bec9", "4997e2ac", "ee27c20f", "ee27c20f", "87a41b21", "8ee20651");
    }

    @Test
    void ordinaryLogsHaveNone() throws IOException {
        try (Stream<Path> logs = Files.list(DeviceOutput.file("logcat"))) {
            assertThat(logs)
                    .isNotEmpty()
                    .allSatisfy(log -> assertThat(SavedLogs.in(log)).isEmpty());
        }
    }

    @Test
    void oneFaultHasOneSignatureAndTwoHaveTwo() {
        assertThat(signatures("java-twice-time-format.log"))
                .hasSize(2)
                .allMatch(signatures("java-twice-time-format.log").get(0)::equals)
                .first()
                .asString()
                .startsWith(
                        "java:com.deepeye.musicpro.debug:ForegroundServiceStartNotAllowedException:MusicPlayerService.showNotification:");
        assertThat(signatures("native-twice-in-logcat-lg-g4.log"))
                .doesNotHaveDuplicates()
                .first()
                .asString()
                .startsWith("native:/vendor/bin/mm-qcamera-daemon:SIGSEGV:isp_handler_control_streamon:");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "anr-in-logcat-emulator.log",
                "anr-trace-android13.txt",
                "java-twice-time-format.log",
                "native-twice-in-logcat-lg-g4.log"
            })
    void aSignatureSurvivesPidsAddressesAndLineNumbers(String name) {
        String rebuilt = DeviceOutput.text("crash/" + name)
                .replaceAll("\\b(28120|22841|28941|763)\\b", "4242")
                .replaceAll("\\.(java|kt):\\d+", ".$1:7")
                .replaceAll("pc \\p{XDigit}{8}", "pc 0badf00d")
                .replaceAll("\\+\\d+\\)", "+4)")
                .replaceAll("BuildId: \\w+", "BuildId: 00ff")
                .replace("e595213", "abcdefa")
                .replace("MainActivity$2", "MainActivity$5");
        assertThat(SavedLogs.in(folder, rebuilt)).extracting(Crash::signature).isEqualTo(signatures(name));
    }

    @Test
    void anAnrTraceGivesTheMainThreadAndWhoHoldsItsLock() {
        Crash anr =
                SavedLogs.in(DeviceOutput.file("crash/anr-trace-android13.txt")).get(0);
        assertThat(anr.stack().lines().filter(line -> line.startsWith("\"")))
                .hasSize(2)
                .last()
                .asString()
                .contains("tid=5");
        assertThat(anr.stack()).startsWith("\"main\"").contains("MainActivity$2.run");
        assertThat(anr.pid()).isEqualTo(28941);
        assertThat(anr.time()).hasToString("2023-04-04T22:06:31.064728684");
        assertThat(anr.build()).startsWith("google/sdk_gphone64_arm64");
    }

    @Test
    void aBareTombstoneIsSignedAsItsCopyInTheLogIs() {
        String tombstone = DeviceOutput.text("crash/native-twice-in-logcat-lg-g4.log")
                .lines()
                .filter(line -> line.contains("8682 F DEBUG"))
                .map(line -> line.replaceFirst(".*?DEBUG   : ", ""))
                .collect(Collectors.joining("\r\n"));
        assertThat(SavedLogs.in(folder, tombstone))
                .extracting(Crash::signature)
                .containsExactly(signatures("native-twice-in-logcat-lg-g4.log").get(0));
    }

    @Test
    void recordsCutAnywhereAreReadWithoutFailing() {
        String text = Stream.of(
                        "java-twice-time-format.log", "anr-in-logcat-emulator.log", "native-twice-in-logcat-lg-g4.log")
                .flatMap(name -> DeviceOutput.text("crash/" + name).lines())
                .filter(line -> line.matches(".*(AndroidRuntime|E ActivityManager|F DEBUG|F libc).*"))
                .collect(Collectors.joining("\n"));
        qt().withFixedSeed(6)
                .withExamples(60)
                .forAll(SourceDSL.integers().between(200, text.length()))
                .checkAssert(length -> assertThat(SavedLogs.in(folder, text.substring(0, length)))
                        .hasSizeBetween(1, 5));
    }

    private static List<String> signatures(String name) {
        return SavedLogs.in(DeviceOutput.file("crash/" + name)).stream()
                .map(Crash::signature)
                .toList();
    }
}
