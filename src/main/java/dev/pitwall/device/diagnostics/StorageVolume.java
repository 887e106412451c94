package dev.pitwall.device.diagnostics;

import dev.pitwall.device.metrics.Reading;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One row of {@code df}.
 *
 * @param usedPercent of the space that apps can use, as {@code df} counts it: root's reserve is left out
 */
public record StorageVolume(String mount, long sizeKb, long usedKb, long freeKb, double usedPercent) {
    private static final Pattern ROW = Pattern.compile(
            "^\\S+\\s+(\\d{1,15})\\s+(\\d{1,15})\\s+(\\d{1,15}) +\\d+% +(\\S(?:.*\\S)?) *+\\R", Pattern.MULTILINE);

    public static Reading<List<StorageVolume>> parse(String output) {
        List<StorageVolume> volumes = ROW.matcher(output)
                .results()
                .map(StorageVolume::of)
                .filter(volume -> volume.sizeKb > 0)
                .toList();
        return volumes.isEmpty() ? Reading.missing("volumes", "df", output) : Reading.of(volumes);
    }

    private static StorageVolume of(MatchResult row) {
        long used = Long.parseLong(row.group(2));
        long free = Long.parseLong(row.group(3));
        double percent = Math.round(1000.0 * used / Math.max(1, used + free)) / 10.0;
        return new StorageVolume(row.group(4), Long.parseLong(row.group(1)), used, free, percent);
    }
}
