package dev.pitwall.demo.os.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.demo.os.DeviceClock;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.Faults;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** logd: keeps the newest entries of each buffer, and hands new ones to its readers. */
public final class LogDaemon {
    public static final int BUFFER_BYTES = 1 << 20;

    private static final class Ring {
        private final Deque<LogEntry> entries = new ArrayDeque<>();
        private int bytes;

        void add(LogEntry entry) {
            entries.addLast(entry);
            bytes += entry.size();
            while (bytes > BUFFER_BYTES) {
                bytes -= entries.removeFirst().size();
            }
        }
    }

    private final DeviceClock clock;
    private final Faults faults;
    private final Map<LogBuffer, Ring> rings = new EnumMap<>(LogBuffer.class);
    private final List<LogReader> readers = new ArrayList<>();
    private long sequence;

    public LogDaemon(DeviceClock clock, Faults faults) {
        this.clock = clock;
        this.faults = faults;
    }

    public void write(LogBuffer buffer, LogSource source, Priority priority, String tag, String message) {
        write(buffer, source, priority, tag, message.getBytes(UTF_8));
    }

    public synchronized void write(LogBuffer buffer, LogSource source, Priority priority, String tag, byte[] message) {
        append(new LogEntry(stamp(), buffer, source, priority, tag, message, null));
    }

    /** Writes to the events buffer. Values are integers, longs or text. */
    public synchronized void event(LogSource source, EventTag tag, Object... values) {
        StringJoiner text = values.length > 1 ? new StringJoiner(",", "[", "]") : new StringJoiner("");
        for (Object value : values) {
            text.add(value.toString());
        }
        byte[] message = text.toString().getBytes(UTF_8);
        append(new LogEntry(
                stamp(), LogBuffer.EVENTS, source, Priority.INFO, tag.label(), message, tag.encode(values)));
    }

    /** What those buffers hold, oldest first. */
    public synchronized List<LogEntry> entries(Set<LogBuffer> buffers) {
        List<LogEntry> entries = new ArrayList<>();
        for (LogBuffer buffer : buffers) {
            entries.addAll(ring(buffer).entries);
        }
        entries.sort(Comparator.comparingLong(entry -> entry.stamp().sequence()));
        return entries;
    }

    /** A reader of what those buffers hold now, and of all that is written to them until it is closed. */
    public synchronized LogReader follow(Set<LogBuffer> buffers) {
        LogReader reader = new LogReader(buffers, entries(buffers));
        readers.removeIf(LogReader::isClosed);
        readers.add(reader);
        return reader;
    }

    /** Hangs up on every reader, as logd does on one that is too slow. */
    public synchronized void dropReaders() {
        readers.forEach(LogReader::close);
        readers.clear();
    }

    public synchronized void clear(Set<LogBuffer> buffers) {
        rings.keySet().removeAll(buffers);
    }

    public synchronized int bytesUsed(LogBuffer buffer) {
        return ring(buffer).bytes;
    }

    private LogEntry.Stamp stamp() {
        long uptime = clock.uptimeNanos();
        return new LogEntry.Stamp(sequence++, uptime, clock.epochNanosAt(uptime));
    }

    private void append(LogEntry entry) {
        if (faults.has(Fault.LOG_SILENT)) {
            return;
        }
        ring(entry.buffer()).add(entry);
        for (LogReader reader : readers) {
            reader.offer(entry);
        }
    }

    private Ring ring(LogBuffer buffer) {
        return rings.computeIfAbsent(buffer, unused -> new Ring());
    }
}
