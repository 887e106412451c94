package dev.pitwall.mirror.scrcpy;

import static dev.pitwall.testing.Failures.assertFails;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.longs;
import static org.quicktheories.generators.SourceDSL.strings;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.HostFiles;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Threads;
import dev.pitwall.device.input.Finger.Phase;
import dev.pitwall.device.input.Key;
import dev.pitwall.device.input.Point;
import dev.pitwall.device.screen.Display;
import dev.pitwall.mirror.Clips;
import dev.pitwall.mirror.h264.NalUnit;
import dev.pitwall.mirror.h264.VideoSize;
import dev.pitwall.mirror.picture.Capture;
import dev.pitwall.testing.Eventually;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bytes on the wire, as scrcpy's own reader and streamer lay them out. */
class ScrcpyProtocolTest {
    private static final Display DISPLAY = new Display(0, "1", "Main", 1920, 720, true);

    private final ByteArrayOutputStream sent = new ByteArrayOutputStream();
    private Display displayNow = DISPLAY;

    @Test
    void eventsThatTheServerMayHaveDroppedAreAFailure() {
        ControlChannel channel = channel("3.0", new VideoSize(1920, 720));
        Scope scope = Scope.untilCancelled();
        channel.awaitDelivery(scope);
        assertThat(channel.isOpen()).isTrue();
        assertThat(channel("3.0", new VideoSize(720, 1920)).isOpen()).isFalse();

        displayNow = new Display(0, "1", "Main", 720, 1920, true);
        assertFails(ErrorCode.ADB_DEVICE_CLOSED, () -> channel.awaitDelivery(scope))
                .contains("changed size");

        displayNow = DISPLAY;
        channel.readReplies(InputStream.nullInputStream());
        assertFails(ErrorCode.ADB_DEVICE_CLOSED, () -> channel.awaitDelivery(scope))
                .contains("server ended");
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void aTouchIsInVideoPixelsAndNamesTheVideosSize() {
        channel("3.0", new VideoSize(960, 360)).touch(Phase.MOVE, new Point(200, 719));

        assertSent("02 02 fffffffffffffffe 00000064 00000167 03c0 0168 ffff 00000000 00000000");
    }

    @Test
    void aNotchIsTheWholeRangeUntilItBecameASixteenth() {
        channel("3.3", new VideoSize(1920, 720)).scroll(new Point(1, 2), 0, 2);
        channel("3.3.1", new VideoSize(1920, 720)).scroll(new Point(1, 2), 1, 2);

        String position = "03 00000001 00000002 0780 02d0 ";
        assertSent((position + "0000 8000 00000000").repeat(2) + position + "0800 f000 00000000");
    }

    @Test
    void aKeyGoesDownAndUp() {
        channel("2.0", new VideoSize(1920, 720)).press(Key.ENTER);

        assertSent("00 00 00000042 00000000 00000000  00 01 00000042 00000000 00000000");
    }

    @Test
    void aClipboardThatKeepsItsOldTextIsAFailure() {
        ControlChannel channel = channel("2.0", new VideoSize(1920, 720));
        Threads.start("server", () -> {
            Eventually.until(() -> sent.size() == 18);
            channel.readReplies(new ByteArrayInputStream(HexFormat.of().parseHex("00000000036f6c64")));
        });

        assertFails(ErrorCode.DEVICE_REFUSED, () -> channel.setClipboard("é", Scope.untilCancelled()))
                .contains("not pasted");
        assertSent("09 0000000000000000 00 00000002 c3a9  08 00");
    }

    @Test
    void anyListOfEncodersGivesOnlyPlainNames() {
        qt().withFixedSeed(5)
                .forAll(strings().ascii().ofLengthBetween(0, 40))
                .checkAssert(noise -> assertThat(
                                ServerJar.encodersIn(("--video-codec=h264 --video-encoder=" + noise + "\n").repeat(3)))
                        .hasSizeLessThan(2)
                        .allMatch(name -> name.matches("[\\w.-]+")));
    }

    @Test
    void encodersAreListedOnceEachWithTheUsualDefaultLast() {
        assertThat(ServerJar.encodersIn("""
                [server] INFO: List of video encoders:
                    --video-codec=h264 --video-encoder=c2.qti.avc.encoder             (hw) [vendor]
                    --video-codec=h264 --video-encoder=OMX.qcom.video.encoder.avc     (hw) [vendor] (alias for c2.qti.avc.encoder)
                    --video-codec=h264 --video-encoder='c2.android.avc.encoder'
                    --video-codec=h265 --video-encoder=c2.qti.hevc.encoder            (hw) [vendor]
                """)).containsExactly("c2.android.avc.encoder", "c2.qti.avc.encoder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.3.4", "4.0"})
    void framesKeepTheDevicesSpacingAndKeyFramesGetTheirParameters(String name) throws IOException {
        List<byte[]> clip = Clips.frames(Clips.moving(160, 96, 12));
        byte[] first = clip.get(0);
        List<NalUnit> units = NalUnit.split(first);
        int slice = first.length - units.get(units.size() - 1).length() - 3;
        boolean four = version(name).hasSessionPackets();
        ByteBuffer stream = header(four);
        packet(stream, 1L << (four ? 62 : 63), Arrays.copyOf(first, slice));
        packet(stream, 1L << (four ? 61 : 62) | 5_000_000, Arrays.copyOfRange(first, slice, first.length));
        packet(stream, 5_016_000, clip.get(1));
        Deque<Instant> arrivals = new ArrayDeque<>(List.of(Clips.START, Clips.START.plusMillis(90)));
        VideoReader reader = new VideoReader(written(stream), version(name), arrivals::remove);

        Capture key = reader.next();

        assertThat(VideoSize.of(key.data())).contains(new VideoSize(160, 96)).contains(reader.size());
        assertThat(key.time()).isEqualTo(Clips.START);
        assertThat(reader.next().time()).isEqualTo(Clips.START.plusMillis(16));
    }

    @Test
    void noiseEndsTheStreamAndNothingWorse() {
        qt().withFixedSeed(3).forAll(longs().all()).checkAssert(seed -> {
            byte[] noise = new byte[200];
            new Random(seed).nextBytes(noise);
            ByteBuffer stream = header(true).put(noise);
            InputStream in = written(stream);
            assertThat(catchThrowable(() -> new VideoReader(in, version("4.1"), Instant::now).next()))
                    .isInstanceOf(IOException.class);
        });
    }

    @Test
    void theServerIsFoundBesideOrAboveThePathOrWhereItIsNamed(@TempDir Path folder) {
        Path packaged = folder.resolve("share/scrcpy/scrcpy-server");
        Path portable = folder.resolve("portable/scrcpy-server");
        List.of(packaged, portable, folder.resolve("bin/scrcpy")).forEach(file -> HostFiles.writeText(file, ""));

        assertThat(ScrcpyInstall.locate("", Map.of("PATH", folder.resolve("bin").toString())))
                .isEqualTo(packaged);
        assertThat(ScrcpyInstall.locate("", Map.of("PATH", portable.getParent().toString())))
                .isEqualTo(portable);
        assertThat(ScrcpyInstall.locate(portable.getParent() + " ", Map.of())).isEqualTo(portable);
        assertFails(ErrorCode.LOCAL_FILE_NOT_FOUND, () -> ScrcpyInstall.locate(folder.toString(), Map.of()))
                .contains("Settings");
    }

    private static ByteBuffer header(boolean four) {
        ByteBuffer stream = ByteBuffer.allocate(1 << 15).put(new byte[64]).put("h264".getBytes(US_ASCII));
        return (four ? stream.putInt(1 << 31) : stream).putInt(160).putInt(96);
    }

    private static InputStream written(ByteBuffer stream) {
        return new ByteArrayInputStream(stream.array(), stream.arrayOffset(), stream.position());
    }

    private static void packet(ByteBuffer stream, long flagsAndTime, byte[] data) {
        stream.putLong(flagsAndTime).putInt(data.length).put(data);
    }

    private static ScrcpyVersion version(String name) {
        return ScrcpyVersion.inRefusal("The server version (" + name + ") does not match the client (1.0)")
                .orElseThrow();
    }

    private ControlChannel channel(String version, VideoSize video) {
        return new ControlChannel(sent, version(version), DISPLAY, () -> video, scope -> displayNow);
    }

    private void assertSent(String hex) {
        assertThat(HexFormat.of().formatHex(sent.toByteArray())).isEqualTo(hex.replace(" ", ""));
    }
}
