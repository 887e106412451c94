package dev.pitwall.device.diagnostics;

import static java.util.Objects.requireNonNullElse;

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
    private static final String AMOUNT = "\\s+(\\d{1,15}(?:\\.\\d+)?[KMGT]?)";
    /** Toybox ends a row with the mount point. Toolbox, before Android 6, began with it and ended with a block size. */
    private static final Pattern ROW = Pattern.compile(
            "^(\\S+)" + AMOUNT + AMOUNT + AMOUNT + " +(?:\\d+% +(\\S(?:.*\\S)?)|\\d+) *+\\R", Pattern.MULTILINE);

    public static Reading<List<StorageVolume>> parse(String output) {
        List<StorageVolume> volumes = ROW.matcher(output)
                .results()
                .map(StorageVolume::of)
                .filter(volume -> volume.sizeKb > 0)
                .toList();
        return volumes.isEmpty() ? Reading.missing("volumes", "df", output) : Reading.of(volumes);
    }

    private static StorageVolume of(MatchResult row) {
        long used = kilobytes(row.group(3));
        long free = kilobytes(row.group(4));
        double percent = Math.round(1000.0 * used / Math.max(1, used + free)) / 10.0;
        return new StorageVolume(
                requireNonNullElse(row.group(5), row.group(1)), kilobytes(row.group(2)), used, free, percent);
    }

    private static long kilobytes(String amount) {
        int unit = "KMGT".indexOf(amount.charAt(amount.length() - 1));
        double number = Double.parseDouble(unit < 0 ? amount : amount.substring(0, amount.length() - 1));
        return Math.round(number * Math.pow(1024, Math.max(0, unit)));
    }
}
