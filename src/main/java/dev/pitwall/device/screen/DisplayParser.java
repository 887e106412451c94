package dev.pitwall.device.screen;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.Patterns;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the displays out of {@code dumpsys display}. */
final class DisplayParser {
    private static final Pattern HEADING = Pattern.compile("\\s*mDisplayId=(\\d{1,9})\\s*");
    /** Android 10 to 13 put the id inside the name's quotes, and 9 leaves it to the heading. */
    private static final Pattern INFO = Pattern.compile("\\s*m(Base|Override)DisplayInfo=DisplayInfo\\{\"(.{0,200}?)\"?"
            + ", (?:displayId (\\d{1,9})|uniqueId).*? real ([1-9]\\d{0,4}) x ([1-9]\\d{0,4})");

    private static final Pattern PHYSICAL_ID = Pattern.compile("uniqueId \"local:(\\d+)\"");

    private DisplayParser() {}

    static List<Display> parse(String dump) {
        Map<Integer, Display> byId = new TreeMap<>();
        String heading = "0";
        for (String line : dump.lines().toList()) {
            Matcher named = HEADING.matcher(line);
            Matcher info = INFO.matcher(line);
            if (named.matches()) {
                heading = named.group(1);
            } else if (info.lookingAt()) {
                // The override follows the base and has rotation and "wm size" applied, but its state goes stale.
                int id = Integer.parseInt(requireNonNullElse(info.group(3), heading));
                Display base = info.group(1).equals("Override") ? byId.get(id) : null;
                byId.put(
                        id,
                        new Display(
                                id,
                                Patterns.group(PHYSICAL_ID, line).orElse(null),
                                info.group(2),
                                Integer.parseInt(info.group(4)),
                                Integer.parseInt(info.group(5)),
                                base == null ? !line.contains(", state OFF") : base.on()));
            }
        }
        return List.copyOf(byId.values());
    }
}
