package dev.pitwall.device.vehicle.property;

import dev.pitwall.core.PitwallException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A property as one unit offers it. It has at least one area.
 *
 * @param continuous whether the vehicle may report it at a steady rate, and not only when it changes
 */
public record VehicleProperty(
        int id, String name, boolean readable, boolean writable, boolean continuous, List<Area> areas) {
    /** Units print a number or a placeholder where they know no name. */
    private static final Pattern NO_NAME = Pattern.compile("0x\\w+|\\d*|null|(VENDOR|BACKPORTED)_PROPERTY.*|INVALID.*");

    public static VehicleProperty of(int id, String printedName, int access, int changeMode, List<Area> areas) {
        return new VehicleProperty(
                id,
                NO_NAME.matcher(printedName).matches() ? standardName(id) : printedName,
                (access & 1) != 0,
                (access & 2) != 0,
                changeMode == 2,
                areas.isEmpty() ? List.of(Area.of(id, 0, null)) : List.copyOf(areas));
    }

    /** Android's name for a property, else its id in hex. */
    public static String standardName(int id) {
        return Glossary.about(id).name();
    }

    /** The same property with just one of its areas. */
    public VehicleProperty only(int area) {
        return new VehicleProperty(
                id,
                name,
                readable,
                writable,
                continuous,
                areas.stream().filter(each -> each.id() == area).toList());
    }

    public ValueType type() {
        return ValueType.of(id);
    }

    public boolean isVendor() {
        return id >>> 28 == 2;
    }

    /** Empty where there is none, or it is not known. */
    public String unit() {
        return Glossary.about(id).unit();
    }

    public Map<Long, String> valueNames() {
        return Glossary.about(id).valueNames();
    }

    /** Whether each word of a search is part of its name or id, or is "vendor" and it is a vendor's. */
    public boolean matches(String query) {
        String searched = (name + " " + PropertyIds.hex(id) + (isVendor() ? " vendor" : "")).toLowerCase(Locale.ROOT);
        return Stream.of(query.toLowerCase(Locale.ROOT).split("\\s+", -1)).allMatch(searched::contains);
    }

    /** The area that {@code typed} names by its id, its name or one of its parts; null will do if there is only one. */
    public Area area(@Nullable String typed) {
        List<Area> matches = typed == null ? areas : matching(typed.strip());
        if (matches.size() == 1) {
            return matches.get(0);
        }
        String fault = typed == null
                ? "needs an area"
                : (matches.isEmpty() ? "has no area" : "has more than one area with") + " \"" + typed + "\"";
        String choices = areas.stream()
                .map(area ->
                        PropertyIds.hex(area.id()) + " (" + (area.id() == 0 ? "the whole vehicle" : area.name()) + ")")
                .collect(Collectors.joining(", "));
        throw PitwallException.invalid(name + " " + fault + ". Its areas are: " + choices + ".");
    }

    private List<Area> matching(String typed) {
        List<Area> named = areas.stream().filter(area -> area.isNamed(typed)).toList();
        return named.isEmpty()
                ? areas.stream().filter(area -> area.hasPart(typed)).toList()
                : named;
    }
}
