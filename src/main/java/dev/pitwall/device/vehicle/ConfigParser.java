package dev.pitwall.device.vehicle;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.device.vehicle.property.Area;
import dev.pitwall.device.vehicle.property.PropertyList;
import dev.pitwall.device.vehicle.property.ValueType;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads which properties a unit offers from the vehicle HAL's dump, which even a user build gives. */
final class ConfigParser {
    private static final Pattern START = Pattern.compile("(?m)^\\h*(?=Property:)");

    /** Up to Android 14. */
    private static final Pattern NUMERIC = Pattern.compile(
            "Property:0x(?<id>\\p{XDigit}{1,8}), ?Property name:(?<name>[^,]*), ?access:0x(?<access>\\p{XDigit})"
                    + "(?:, ?changeMode:0x(?<mode>\\d))?");

    /** From Android 14 QPR3, over two lines. */
    private static final Pattern NAMED = Pattern.compile(
            "Property:(?<name>\\w*)\\(0x(?<id>\\p{XDigit}{1,8})\\), group:.*\\s+access:\\w*\\(0x(?<access>\\p{XDigit})\\)"
                    + "(?:, changeMode:\\w*\\(0x(?<mode>\\d))?");

    /** Android 10 has these on the property's own line, as {@code areaId :31}. A float follows the unit's locale. */
    private static final Pattern AREA = Pattern.compile(
            "areaId ?:(?:0x|[^(,]{0,500}+\\(0x)?(?<area>\\p{XDigit}{1,8}\\b)?.{0,500}?, ?f min:(?<fMin>\\S{1,60}?), ?f max:(?<fMax>\\S{1,60}?),"
                    + " ?i min:(?<iMin>-?\\d+), ?i max:(?<iMax>-?\\d+), ?i64 min:(?<i64Min>-?\\d+), ?i64 max:(?<i64Max>-?\\d+)");

    private ConfigParser() {}

    static PropertyList properties(String dump) {
        String section =
                StringUtils.substringBefore(StringUtils.substringAfter(dump, "**All properties**"), "**All Events");
        return new PropertyList(START.splitAsStream(section)
                .flatMap(block -> property(block).stream())
                .toList());
    }

    private static Optional<VehicleProperty> property(String block) {
        return Stream.of(NUMERIC, NAMED)
                .map(shape -> shape.matcher(block))
                .filter(Matcher::lookingAt)
                .findFirst()
                .map(head -> {
                    int id = Integer.parseUnsignedInt(head.group("id"), 16);
                    List<Area> areas = new ArrayList<>();
                    for (Matcher area = AREA.matcher(block); area.find(); ) {
                        int areaId = Integer.parseUnsignedInt(requireNonNullElse(area.group("area"), "0"), 16);
                        areas.add(Area.of(id, areaId, range(ValueType.of(id), area)));
                    }
                    return VehicleProperty.of(
                            id,
                            head.group("name"),
                            Integer.parseInt(head.group("access"), 16),
                            NumberUtils.toInt(head.group("mode")),
                            areas);
                });
    }

    /** A unit gives 0 to 0 for "no limits". */
    private static Area.@Nullable Range range(ValueType type, Matcher area) {
        String kind = type.isFractional() ? "f" : type.isWide() ? "i64" : "i";
        double min = NumberUtils.toDouble(area.group(kind + "Min").replace(',', '.'));
        double max = NumberUtils.toDouble(area.group(kind + "Max").replace(',', '.'));
        return min == 0 && max == 0 ? null : new Area.Range(min, max);
    }
}
