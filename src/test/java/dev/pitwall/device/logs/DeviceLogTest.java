package dev.pitwall.device.logs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.adb.Command;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.log.EventTag;
import dev.pitwall.demo.os.log.LogBuffer;
import dev.pitwall.demo.os.log.LogDaemon;
import dev.pitwall.demo.os.log.Priority;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeviceLogTest {
    private static final List<String> PIECES = List.of(
            "\n",
            "\n\n",
            "\r",
            "\\",
            "\\n",
            "\\x41",
            "\033",
            "\007",
            "\t",
            " ",
            "$1",
            "\u00ff",
            "\u00c3\u00a9",
            " ]",
            "--------- switch to crash",
            "[ 1.000000001     1:    1 F/Forged   ]");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {13, 14})
    void aQuietUnitIsFollowedToItsLastRecordExactly(int version) {
        try (Bench bench = Bench.throughAdb(folder, DemoOptions.defaults().withAndroidVersion(version))) {
            DeviceLog log = bench.device().log();
            List<RawEntry> followed = new CopyOnWriteArrayList<>();
            CompletableFuture<String> following = CompletableFuture.supplyAsync(
                    () -> log.follow(bench.scope(), followed::addAll), task -> new Thread(task).start());
            Eventually.holds(() -> assertThat(followed).isNotEmpty());

            writeAwkwardEntries(bench.unit().android().log());
            bench.unit().faults().enable(Fault.LOG_SILENT);

            List<RawEntry> records = log.dump(bench.scope());
            Eventually.holds(() -> assertThat(followed).isEqualTo(records));
            assertThat(log.newest(bench.scope())).contains(records.get(records.size() - 1));
            assertThat(following).isNotDone();
        }
    }

    @Test
    void android13HoldsBackTheLastBlockOfTheBinaryForm() {
        try (Bench bench = Bench.demo(folder, DemoOptions.defaults().withAndroidVersion(13))) {
            bench.unit().faults().enable(Fault.LOG_SILENT);
            Command binary = Command.of("logcat", "-B", "-b", "all");
            int all =
                    bench.device().link().run(binary.with("-d"), bench.scope()).bytes().length;

            int followed = bench.device()
                    .link()
                    .run(Command.script("timeout 0.5 " + binary), bench.scope())
                    .bytes()
                    .length;

            assertThat(followed).isLessThanOrEqualTo(all - all % 4096);
        }
    }

    private static void writeAwkwardEntries(LogDaemon log) {
        var source = new dev.pitwall.demo.os.log.LogSource(4321, 4322, 10_001);
        var random = new Random(13);
        List<LogBuffer> buffers = List.of(LogBuffer.MAIN, LogBuffer.SYSTEM, LogBuffer.CRASH);
        List<Priority> priorities = List.of(Priority.values());
        for (int tagLength = 0; tagLength < 120; tagLength++) {
            var message = new StringBuilder();
            random.ints(random.nextInt(6), 0, PIECES.size()).forEach(piece -> message.append(PIECES.get(piece)));
            log.write(
                    buffers.get(random.nextInt(buffers.size())),
                    source,
                    priorities.get(random.nextInt(priorities.size())),
                    "T".repeat(tagLength),
                    message.toString().getBytes(ISO_8859_1));
        }
        log.event(source, EventTag.AM_CRASH, "a".repeat(800), "b".repeat(800));
    }
}
