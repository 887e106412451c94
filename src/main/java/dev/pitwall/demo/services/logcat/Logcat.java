package dev.pitwall.demo.services.logcat;

import dev.pitwall.demo.os.Text;
import dev.pitwall.demo.os.log.LogBuffer;
import dev.pitwall.demo.os.log.LogDaemon;
import dev.pitwall.demo.os.log.LogEntry;
import dev.pitwall.demo.os.log.LogReader;
import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Flags;
import dev.pitwall.demo.shell.Invocation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code logcat}: dumps or follows the log, as text or in binary. */
public final class Logcat implements Command {
    private static final Set<String> VALUE_OPTIONS = Set.of(
            "-b",
            "--buffer",
            "-v",
            "--format",
            "-t",
            "-T",
            "-e",
            "--regex",
            "-m",
            "--max-count",
            "--pid",
            "--uid",
            "-G");
    private static final Set<String> SWITCHES =
            Set.of("-d", "-c", "--clear", "-g", "-s", "-B", "--binary", "-D", "--dividers");
    private static final String EOF_MESSAGE = """
            logcat: Unexpected EOF!

            This means that either the device shut down, logd crashed, or this instance of logcat was unable to read log
            messages as quickly as they were being produced.""";

    private final Android android;

    public Logcat(Android android) {
        this.android = android;
    }

    @Override
    public int run(Invocation call) throws IOException, InterruptedException {
        try {
            return run(call, Flags.posix(call.args(), VALUE_OPTIONS.toArray(String[]::new)));
        } catch (IllegalArgumentException e) {
            return call.fail(1, "logcat: " + e.getMessage());
        }
    }

    private int run(Invocation call, Flags flags) throws IOException, InterruptedException {
        for (String option : flags.given()) {
            if (!VALUE_OPTIONS.contains(option) && !SWITCHES.contains(option)) {
                throw new IllegalArgumentException("Unknown option '" + option + "'.");
            }
        }
        Set<LogBuffer> buffers = buffers(words(flags.values("-b", "--buffer")));
        if (flags.has("-c", "--clear", "-g", "-G")) {
            return manage(call, flags, buffers);
        }
        Printer printer = new Printer(call, flags, buffers.size() > 1);
        try (LogReader reader = android.log().follow(buffers)) {
            List<LogEntry> history = reader.history().stream()
                    .filter(printer.filter::fromWantedProcess)
                    .toList();
            String start = flags.value("-t", "-T").orElse(Integer.toString(Integer.MAX_VALUE));
            // logd holds new entries to a start time too, which is why a clock that jumps back silences a reader.
            long since = start.matches("\\d+") ? Long.MIN_VALUE : nanos(start);
            int tail = start.matches("\\d+") ? Math.max(1, Integer.parseInt(start)) : history.size();
            boolean wantsMore =
                    printer.print(history.subList(Math.max(0, history.size() - tail), history.size()), since);
            while (wantsMore && !flags.has("-d", "-t")) {
                call.out().flush();
                List<LogEntry> entries = reader.next();
                if (entries.isEmpty()) {
                    printer.finish();
                    return call.fail(1, EOF_MESSAGE);
                }
                wantsMore = printer.print(entries, since);
            }
            printer.finish();
        }
        return 0;
    }

    private int manage(Invocation call, Flags flags, Set<LogBuffer> buffers) throws IOException {
        if (flags.has("-c", "--clear")) {
            android.log().clear(buffers);
        }
        for (LogBuffer buffer : flags.has("-g") ? buffers : Set.<LogBuffer>of()) {
            call.println(Text.format(
                    "%s: ring buffer is %d MiB (%d KiB consumed), max entry is 5120 B, max payload is 4068 B",
                    buffer.label(), LogDaemon.BUFFER_BYTES >> 20, android.log().bytesUsed(buffer) >> 10));
        }
        return 0;
    }

    private long nanos(String time) {
        if (time.matches("\\d{1,10}\\.\\d{1,9}")) {
            return new BigDecimal(time).movePointRight(9).longValue();
        }
        ZoneId zone = android.clock().zone();
        String dated = time.matches("\\d{4}-.*")
                ? time
                : android.clock().now().atZone(zone).getYear() + "-" + time;
        try {
            return Duration.between(
                            Instant.EPOCH,
                            LocalDateTime.parse(dated.replace(' ', 'T'))
                                    .atZone(zone)
                                    .toInstant())
                    .toNanos();
        } catch (DateTimeParseException | ArithmeticException e) {
            throw new IllegalArgumentException("-t '" + time + "' not in time format.", e);
        }
    }

    private static Set<LogBuffer> buffers(List<String> names) {
        Set<LogBuffer> buffers = EnumSet.noneOf(LogBuffer.class);
        for (String name : names.isEmpty() ? List.of("default") : names) {
            switch (name) {
                case "all" -> buffers.addAll(EnumSet.allOf(LogBuffer.class));
                case "default" ->
                    buffers.addAll(List.of(LogBuffer.MAIN, LogBuffer.SYSTEM, LogBuffer.CRASH, LogBuffer.KERNEL));
                default ->
                    buffers.add(Arrays.stream(LogBuffer.values())
                            .filter(buffer -> buffer.label().equals(name))
                            .findFirst()
                            .orElseThrow(() -> new IllegalArgumentException("Unknown buffer '" + name + "'.")));
            }
        }
        return buffers;
    }

    private static List<String> words(List<String> values) {
        return values.stream()
                .flatMap(value -> Arrays.stream(value.split("[, ]+")))
                .toList();
    }

    private final class Printer {
        private final Invocation call;
        private final LogFilter filter;
        private final LogFormat format;
        private final boolean binary;
        private final Set<LogBuffer> unannounced;
        private final boolean dividers;
        private final int blockBytes;
        private final ByteArrayOutputStream unwritten = new ByteArrayOutputStream();
        private @Nullable LogBuffer lastBuffer;
        private long remaining;

        Printer(Invocation call, Flags flags, boolean severalBuffers) {
            this.call = call;
            this.filter = new LogFilter(flags);
            this.format = new LogFormat(
                    words(flags.values("-v", "--format")), android.clock().zone());
            this.binary = flags.has("-B", "--binary");
            this.dividers = flags.has("-D", "--dividers");
            // Android 13 never flushes the binary form, so it comes out only as each block of stdio fills.
            this.blockBytes = android.build().release() == 13 ? 4096 : 1;
            this.unannounced = severalBuffers ? EnumSet.allOf(LogBuffer.class) : EnumSet.noneOf(LogBuffer.class);
            this.remaining = flags.value("-m", "--max-count").map(Long::valueOf).orElse(Long.MAX_VALUE);
        }

        /** Says whether more entries are wanted. */
        boolean print(List<LogEntry> entries, long sinceNanos) throws IOException {
            for (LogEntry entry : entries) {
                if (entry.stamp().epochNanos() < sinceNanos || !filter.fromWantedProcess(entry)) {
                    continue;
                }
                if (binary) {
                    unwritten.writeBytes(entry.binary());
                } else if (remaining > 0 && filter.printsAsText(entry)) {
                    if (unannounced.remove(entry.buffer())) {
                        call.println("--------- beginning of " + entry.buffer().label());
                    } else if (dividers && entry.buffer() != lastBuffer) {
                        call.println("--------- switch to " + entry.buffer().label());
                    }
                    lastBuffer = entry.buffer();
                    call.out().write(format.format(entry));
                    remaining--;
                }
            }
            byte[] bytes = unwritten.toByteArray();
            int rest = bytes.length % blockBytes;
            call.out().write(bytes, 0, bytes.length - rest);
            unwritten.reset();
            unwritten.write(bytes, bytes.length - rest, rest);
            return remaining > 0;
        }

        void finish() throws IOException {
            unwritten.writeTo(call.out());
        }
    }
}
