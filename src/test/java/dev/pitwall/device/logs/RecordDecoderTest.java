package dev.pitwall.device.logs;

import static dev.pitwall.testing.Failures.assertFails;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;
import static org.quicktheories.generators.SourceDSL.lists;

import dev.pitwall.core.ErrorCode;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RecordDecoderTest {
    private static final int HEADER_BYTES = 28;
    private static final EventTags TAGS = new EventTags("# comment\n30014 am_proc_start (User|1|5),(PID|1|5)\n");

    private static byte[] record(int buffer, byte[] payload) {
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + payload.length).order(ByteOrder.LITTLE_ENDIAN);
        out.putShort((short) payload.length)
                .putShort((short) HEADER_BYTES)
                .putInt(12)
                .putInt(34)
                .putInt(5)
                .putInt(6)
                .putInt(buffer);
        return out.position(HEADER_BYTES).put(payload).array();
    }

    private static byte[] text(String payload) {
        return record(0, payload.getBytes(UTF_8));
    }

    private static List<RawEntry> decode(byte[]... chunks) {
        RecordDecoder decoder = new RecordDecoder(() -> TAGS);
        return Stream.of(chunks)
                .flatMap(chunk -> decoder.decode(chunk).stream())
                .toList();
    }

    @Test
    void keepsNoticesWhereverChunksEnd() {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        stream.writeBytes("Note: log switch off\r\n".getBytes(UTF_8));
        stream.writeBytes(text("\6Car\0café\nsecond\n\0"));
        stream.writeBytes(text("\4Cut"));
        byte[] bytes = stream.toByteArray();

        for (int cut = 0; cut <= bytes.length; cut++) {
            assertThat(decode(Arrays.copyOf(bytes, cut), Arrays.copyOfRange(bytes, cut, bytes.length)))
                    .containsExactly(
                            new RawEntry(RawEntry.STRAY, 0, 0, 0, 0, "", "Note: log switch off"),
                            new RawEntry(0, 12, 34, 5_000_000_006L, 6, "Car", "café\nsecond"),
                            new RawEntry(0, 12, 34, 5_000_000_006L, 4, "Cut", ""));
        }
    }

    @Test
    void writesEventsOutAsLogcatDoes() {
        ByteBuffer event = ByteBuffer.allocate(32)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(30014)
                .put((byte) 3)
                .put((byte) 4);
        event.put((byte) 0)
                .putInt(10)
                .put((byte) 1)
                .putLong(-1)
                .put((byte) 2)
                .putInt(2)
                .put("ab".getBytes(UTF_8))
                .put((byte) 4)
                .putFloat(1.5f);

        RawEntry whole = decode(record(2, event.array())).get(0);
        assertThat(whole.tag() + ": " + whole.message()).isEqualTo("am_proc_start: [10,-1,ab,1.500000]");
        assertThat(decode(record(2, Arrays.copyOf(event.putInt(0, 7).array(), 14)))
                        .get(0))
                .extracting(RawEntry::tag, RawEntry::message)
                .containsExactly("[7]", "[10,…");
    }

    @Test
    void noPayloadCostsTheNextRecord() {
        qt().withFixedSeed(4)
                .forAll(
                        integers().between(0, 7),
                        lists().of(integers().between(-2, 5)).ofSizeBetween(0, 24))
                .checkAssert((buffer, values) -> {
                    byte[] payload = new byte[values.size()];
                    IntStream.range(0, payload.length)
                            .forEach(i -> payload[i] = values.get(i).byteValue());
                    assertThat(decode(record(buffer, payload), text("\4Next\0x\0")))
                            .hasSize(2)
                            .last()
                            .extracting(RawEntry::tag)
                            .isEqualTo("Next");
                });
    }

    @Test
    void readsTheClockOfAnOlderShellThatHidesItsBootId() {
        ClockReading later = ClockReading.parse("93.50 180.00\n86400.N-0330\n", Instant.EPOCH);
        ClockReading rebooted = ClockReading.parse("12.00 20.00\n5.123456789+0000\n", Instant.EPOCH);

        assertThat(later.deviceTime()).isEqualTo(OffsetDateTime.parse("1970-01-01T20:30-03:30"));
        assertThat(rebooted.isSameBootAs(later)).isFalse();
        assertThat(later.isSameBootAs(rebooted)).isTrue();
        assertFails(ErrorCode.DEVICE_REFUSED, () -> ClockReading.parse("date: not found", Instant.EPOCH));
    }
}
