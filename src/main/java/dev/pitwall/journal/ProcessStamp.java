package dev.pitwall.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;

/**
 * Names one life of one process: a pid alone may come back as another program.
 *
 * @param start differs between two processes that had one pid, and stays the same when the clock is set
 */
public record ProcessStamp(long pid, long start) {
    /** Of {@code /proc/PID/stat}, counted from the one after the name. */
    private static final int START_TICKS_FIELD = 19;

    public static ProcessStamp current() {
        return of(ProcessHandle.current());
    }

    public boolean isAlive() {
        return ProcessHandle.of(pid).map(ProcessStamp::of).filter(this::equals).isPresent();
    }

    private static ProcessStamp of(ProcessHandle process) {
        try {
            return new ProcessStamp(process.pid(), startOnLinux(process.pid()));
        } catch (IOException notLinux) {
            return new ProcessStamp(
                    process.pid(),
                    process.info().startInstant().orElse(Instant.EPOCH).toEpochMilli());
        }
    }

    /** Linux works a start time out from the present time of day. The ticks since boot, with the boot's id, stay put. */
    private static long startOnLinux(long pid) throws IOException {
        UUID boot = UUID.fromString(
                Files.readString(Path.of("/proc/sys/kernel/random/boot_id")).strip());
        String stat = Files.readString(Path.of("/proc/" + pid + "/stat"), ISO_8859_1);
        String[] fields = StringUtils.split(StringUtils.substringAfterLast(stat, ')'));
        return boot.getLeastSignificantBits() ^ Long.parseLong(fields[START_TICKS_FIELD]);
    }
}
