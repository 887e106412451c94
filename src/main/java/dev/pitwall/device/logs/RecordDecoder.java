package dev.pitwall.device.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Cuts the output of {@code logcat -B} into records, wherever its chunks happen to end. */
final class RecordDecoder {
    private static final int HEADER_BYTES = 28;
    private static final int MAX_PAYLOAD_BYTES = 5 * 1024;
    private static final int BUFFERS = 8;
    private static final Set<Integer> BINARY_BUFFERS = Set.of(2, 5, 6);
    private static final int INFO = 4;

    private final Supplier<EventTags> eventTags;
    private final ByteArrayOutputStream stray = new ByteArrayOutputStream();
    private byte[] unfinished = new byte[0];

    RecordDecoder(Supplier<EventTags> eventTags) {
        this.eventTags = eventTags;
    }

    List<RawEntry> decode(byte[] chunk) {
        ByteBuffer in = ByteBuffer.allocate(unfinished.length + chunk.length).order(ByteOrder.LITTLE_ENDIAN);
        in.put(unfinished).put(chunk);
        List<RawEntry> entries = new ArrayList<>();
        int at = 0;
        while (in.capacity() - at >= HEADER_BYTES) {
            if (!isHeader(in, at)) {
                stray.write(in.get(at++));
                if (stray.size() >= MAX_PAYLOAD_BYTES) {
                    takeStrayText(entries);
                }
                continue;
            }
            int payload = at + HEADER_BYTES;
            int end = payload + in.getShort(at);
            if (end > in.capacity()) {
                break;
            }
            takeStrayText(entries);
            entries.add(record(in.array(), in, at, payload, end));
            at = end;
        }
        unfinished = Arrays.copyOfRange(in.array(), at, in.capacity());
        return entries;
    }

    private static boolean isHeader(ByteBuffer in, int at) {
        return in.getShort(at + 2) == HEADER_BYTES
                && Short.toUnsignedInt(in.getShort(at)) <= MAX_PAYLOAD_BYTES
                && Integer.toUnsignedLong(in.getInt(at + 20)) < BUFFERS;
    }

    private void takeStrayText(List<RawEntry> entries) {
        if (stray.size() > 0) {
            stray.toString(UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank())
                    .forEach(line -> entries.add(RawEntry.stray(line)));
            stray.reset();
        }
    }

    private RawEntry record(byte[] bytes, ByteBuffer in, int header, int payload, int end) {
        int pid = in.getInt(header + 4);
        int tid = in.getInt(header + 8);
        long time = TimeUnit.SECONDS.toNanos(Integer.toUnsignedLong(in.getInt(header + 12))) + in.getInt(header + 16);
        int buffer = in.getInt(header + 20);
        if (isEventBuffer(buffer) && end - payload >= Integer.BYTES) {
            ByteBuffer event = in.slice(payload, end - payload).order(ByteOrder.LITTLE_ENDIAN);
            String tag = eventTags.get().name(event.getInt());
            return new RawEntry(buffer, pid, tid, time, INFO, tag, EventTags.values(event));
        }

        int tagStart = Math.min(end, payload + 1);
        int tagEnd = tagStart;
        while (tagEnd < end && bytes[tagEnd] != 0) {
            tagEnd++;
        }
        int messageStart = Math.min(end, tagEnd + 1);
        int messageEnd = end;
        while (messageEnd > messageStart && isTerminator(bytes[messageEnd - 1])) {
            messageEnd--;
        }
        return new RawEntry(
                buffer,
                pid,
                tid,
                time,
                payload < end ? bytes[payload] : INFO,
                new String(bytes, tagStart, tagEnd - tagStart, UTF_8),
                new String(bytes, messageStart, messageEnd - messageStart, UTF_8));
    }

    static boolean isEventBuffer(int buffer) {
        return BINARY_BUFFERS.contains(buffer);
    }

    static boolean isTerminator(byte b) {
        return b == 0 || b == '\n' || b == '\r';
    }
}
