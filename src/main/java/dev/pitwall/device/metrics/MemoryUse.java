package dev.pitwall.device.metrics;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One process in {@code dumpsys meminfo}, in kilobytes. A dump that was cut short may give only the total. */
public record MemoryUse(
        long totalPssKb,
        @Nullable Long javaHeapKb,
        @Nullable Long nativeHeapKb,
        @Nullable Long graphicsKb,
        @Nullable Long codeKb,
        @Nullable Long views,
        @Nullable Long activities) {

    private static final Pattern HEADING = Pattern.compile("\\*\\* MEMINFO in pid (\\d+)");
    /** Android 11 renamed {@code TOTAL:}. */
    private static final Pattern SUMMARY_TOTAL = DumpFields.number("^ *TOTAL(?: PSS)?:");

    private static final Pattern TABLE_TOTAL = DumpFields.number("^ *TOTAL ");
    private static final Pattern JAVA_HEAP = DumpFields.number("^ *Java Heap:");
    private static final Pattern NATIVE_HEAP = DumpFields.number("^ *Native Heap:");
    private static final Pattern GRAPHICS = DumpFields.number("^ *Graphics:");
    private static final Pattern CODE = DumpFields.number("^ *Code:");
    private static final Pattern VIEWS = DumpFields.number("^ *Views:");
    private static final Pattern ACTIVITIES = DumpFields.number(" Activities:");

    public static Reading<MemoryUse> parse(String dump, @Nullable Integer pid) {
        String block = DumpFields.processBlock(HEADING, dump, pid);
        Long total = DumpFields.find(SUMMARY_TOTAL, block);
        if (total == null) {
            total = DumpFields.find(TABLE_TOTAL, block);
        }
        // A process that dies while it is measured gets a table of zeros.
        if (total == null || total <= 0) {
            return Reading.missing("memory total", "dumpsys meminfo", block);
        }
        return Reading.of(new MemoryUse(
                total,
                DumpFields.find(JAVA_HEAP, block),
                DumpFields.find(NATIVE_HEAP, block),
                DumpFields.find(GRAPHICS, block),
                DumpFields.find(CODE, block),
                DumpFields.find(VIEWS, block),
                DumpFields.find(ACTIVITIES, block)));
    }
}
