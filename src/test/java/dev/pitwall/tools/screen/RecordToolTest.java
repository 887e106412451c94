package dev.pitwall.tools.screen;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.mirror.Clips;
import dev.pitwall.mirror.Watch;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordToolTest {
    private static final String START = "{\"action\": \"start\", \"path\": \"drive.mp4\"}";
    private static final String STOP = "{\"action\": \"stop\"}";

    @TempDir
    Path folder;

    private Bench bench;
    private Path video;

    @BeforeEach
    void start() {
        Programs.require("ffprobe");
        bench = Bench.throughAdb(folder);
        Watch.avoidScrcpy(bench);
        video = folder.resolve("drive.mp4");
    }

    @AfterEach
    void stop() {
        if (bench != null) {
            bench.close();
        }
    }

    @Test
    void goesOnThroughPowerLossAndPlaysForAsLongAsItRan() {
        bench.call("screen_record", START);
        assertFails(ErrorCode.DEVICE_BUSY, () -> bench.call("screen_record", START))
                .contains("drive.mp4");
        assertFails(ErrorCode.DEVICE_BUSY, () -> bench.call("screen_record", START.replace("}", ", \"display\": 2}")));
        Eventually.until(() -> Files.size(video) > 0);
        long beforeTheCut = video.toFile().length();

        bench.unit().reboot();
        Eventually.until(() -> Files.size(video) > beforeTheCut + 5000);
        JsonNode saved = bench.call("screen_record", STOP);

        Clips.Played played = Clips.play(video);
        assertThat(played.widths()).hasSizeGreaterThan(1).containsOnly(1920);
        assertThat(played.seconds()).isCloseTo(saved.get("duration_ms").asInt() / 1000.0, within(0.002));
        assertFails(ErrorCode.NOT_FOUND, () -> bench.call("screen_record", STOP))
                .contains("not being recorded");
    }

    @Test
    void aUnitWithNoEncoderIsRecordedFromScreenshots() {
        bench.unit().faults().enable(Fault.NO_ENCODER);

        JsonNode saved = bench.call("screen_record", START.replace("}", ", \"duration_ms\": 300}"));

        assertThat(saved.get("recording").asBoolean()).isFalse();
        assertThat(Clips.play(video).widths()).contains(1920);
    }

    @Test
    void aCommandStartsItAndAnotherProcessStopsIt() {
        assertThat(bench.commandLine()
                        .run("call", "screen_record", START)
                        .json()
                        .get("recording")
                        .asBoolean())
                .isTrue();

        JsonNode saved = bench.call("screen_record", STOP.replace("}", ", \"path\": \"kept/final.mp4\"}"));

        assertThat(Clips.play(Path.of(saved.get("path").asText())).widths()).contains(1920);
        assertThat(folder.resolve("kept/final.mp4")).hasSize(saved.get("bytes").asLong());
    }

    @Test
    void playsAfterPitwallIsKilled() throws Exception {
        Process pitwall = bench.commandLine()
                .builder("call", "screen_record", START.replace("}", ", \"duration_ms\": 600000}"))
                .start();
        try {
            Eventually.holds(() -> assertThat(Clips.play(video).seconds()).isGreaterThan(1));
        } finally {
            Eventually.exitCode(pitwall.destroyForcibly());
        }
        assertThat(Clips.play(video).widths()).contains(1920);
    }

    @Test
    void refusesWhatItCannotDoAndLeavesNoFile() throws IOException {
        assertFails(ErrorCode.ARGS_INVALID, () -> bench.call("screen_record", START.replace("mp4", "gif")))
                .contains(".mp4");
        Files.createDirectory(folder.resolve("folder.mp4"));
        assertFails(ErrorCode.LOCAL_FILE_FAILED, () -> bench.call("screen_record", START.replace("drive", "folder")));
        bench.unit().shell("input keyevent SLEEP");
        assertFails(ErrorCode.DEVICE_REFUSED, () -> bench.call("screen_record", START))
                .contains("WAKEUP");
        assertThat(video).doesNotExist();
    }
}
