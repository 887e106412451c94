package dev.pitwall.device.metrics;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The device's battery, from {@code dumpsys battery}. */
public record Battery(double percent, @Nullable Double temperatureC) {
    private static final Pattern ABSENT = Pattern.compile("^ *present: *false", Pattern.MULTILINE);
    // Anchored, and in lower case: newer versions and vendors add lines such as "Capacity level: -1".
    private static final Pattern LEVEL = DumpFields.number("^ *level:");
    private static final Pattern SCALE = DumpFields.number("^ *scale:");
    private static final Pattern TENTHS_OF_A_DEGREE = DumpFields.number("^ *temperature:");

    public static Reading<Battery> parse(String dump) {
        if (ABSENT.matcher(dump).find()) {
            return new Reading.NotApplicable<>("the device has no battery");
        }
        Long level = DumpFields.find(LEVEL, dump);
        Long scale = DumpFields.find(SCALE, dump);
        if (level == null || scale == null || level < 0 || scale <= 0) {
            return Reading.missing("battery level", "dumpsys battery", dump);
        }
        Long tenths = DumpFields.find(TENTHS_OF_A_DEGREE, dump);
        return Reading.of(new Battery(100.0 * level / scale, tenths == null ? null : tenths / 10.0));
    }
}
