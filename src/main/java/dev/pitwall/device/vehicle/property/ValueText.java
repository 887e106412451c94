package dev.pitwall.device.vehicle.property;

import dev.pitwall.core.PitwallException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Between values as people write them ({@code 50 km/h}, {@code drive}, {@code on}) and their raw form, which is what
 * the car service takes: {@code true} or {@code false}, or decimal numbers joined by commas.
 */
public final class ValueText {
    public static final double KMH_PER_METRE_PER_SECOND = 3.6;

    private static final Pattern QUANTITY = Pattern.compile(
            "([-+]?(?:0[xX]\\p{XDigit}{1,15}|(?:\\d{1,40}(?:\\.\\d{0,40})?|\\.\\d{1,40})(?:[eE][-+]?\\d{1,2})?))\\h*(.*)");
    private static final Map<String, Double> METRES_PER_SECOND =
            Map.of("km/h", 1 / KMH_PER_METRE_PER_SECOND, "kph", 1 / KMH_PER_METRE_PER_SECOND, "mph", 0.44704);
    private static final Map<String, String> GEAR_LETTERS =
            Map.of("P", "PARK", "R", "REVERSE", "N", "NEUTRAL", "D", "DRIVE");

    private ValueText() {}

    /** The raw form of {@code typed}, or {@code ARGS_INVALID} if the property cannot have that value there. */
    public static String parse(VehicleProperty property, Area area, String typed) {
        ValueType type = property.type();
        if (!type.isSettable()) {
            throw PitwallException.unsupported(property.name() + " holds a value of type " + type
                    + ", and the car service takes only numbers and booleans. Set it with a bench command.");
        }
        if (type == ValueType.BOOLEAN) {
            return switch (typed.strip().toLowerCase(Locale.ROOT)) {
                case "true", "on", "yes", "1" -> "true";
                case "false", "off", "no", "0" -> "false";
                default -> throw refusal(property, "true or false", typed);
            };
        }
        List<String> items =
                type.isVector() ? List.of(typed.replaceAll("[\\[\\]]", "").split(",", -1)) : List.of(typed);
        return items.stream().map(item -> item(property, area, item.strip())).collect(Collectors.joining(","));
    }

    /** A raw value for people: enum constants by name, and numbers without needless digits. */
    public static String show(VehicleProperty property, String raw) {
        return property.type().isSettable() && property.type() != ValueType.BOOLEAN && !raw.isEmpty()
                ? Stream.of(raw.split(",", -1))
                        .map(item -> showItem(property, item))
                        .collect(Collectors.joining(", "))
                : raw;
    }

    /** A raw value as one number, if it is one; a boolean is 0 or 1. */
    public static Optional<Double> number(ValueType type, String raw) {
        if (type == ValueType.BOOLEAN) {
            return Optional.of(Boolean.parseBoolean(raw) ? 1.0 : 0.0);
        }
        return type.isSettable() && !type.isVector() ? Optional.of(Double.valueOf(raw)) : Optional.empty();
    }

    /** To three decimal places at most. */
    public static String plain(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number)
                        .setScale(3, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                : Double.toString(number);
    }

    private static String showItem(VehicleProperty property, String item) {
        return property.type().isFractional()
                ? plain(Double.parseDouble(item))
                : property.valueNames().getOrDefault(Long.valueOf(item), item);
    }

    private static String item(VehicleProperty property, Area area, String typed) {
        if (!property.valueNames().isEmpty()) {
            return constant(property, typed);
        }
        BigDecimal number = quantity(property, typed);
        Area.Range range = area.range();
        // A unit holds its limits as floats, and prints them rounded.
        if (range != null && (number.floatValue() < (float) range.min() || number.floatValue() > (float) range.max())) {
            throw refusal(property, ("from " + range + " " + property.unit()).strip(), typed);
        }
        try {
            if (!property.type().isFractional()) {
                return Long.toString(property.type().isWide() ? number.longValueExact() : number.intValueExact());
            }
        } catch (ArithmeticException e) {
            throw refusal(
                    property, "a whole number of at most " + (property.type().isWide() ? 64 : 32) + " bits", typed);
        }
        if (Float.isInfinite(number.floatValue())) {
            throw refusal(property, "a number that fits a float", typed);
        }
        return Float.toString(number.floatValue());
    }

    private static BigDecimal quantity(VehicleProperty property, String typed) {
        boolean speed = property.unit().equals("m/s");
        Matcher match = QUANTITY.matcher(typed);
        if (match.matches()) {
            String digits = match.group(1).toLowerCase(Locale.ROOT);
            BigDecimal number = digits.contains("x") ? BigDecimal.valueOf(Long.decode(digits)) : new BigDecimal(digits);
            String unit = match.group(2);
            if (unit.isEmpty() || unit.equalsIgnoreCase(property.unit())) {
                return number;
            }
            Double factor = METRES_PER_SECOND.get(unit.toLowerCase(Locale.ROOT));
            if (speed && factor != null) {
                return number.multiply(BigDecimal.valueOf(factor));
            }
        }
        String units = speed
                ? " in m/s, or followed by km/h or mph"
                : property.unit().isEmpty() ? "" : " in " + property.unit();
        throw refusal(property, "a number" + units, typed);
    }

    private static String constant(VehicleProperty property, String typed) {
        String upper = typed.toUpperCase(Locale.ROOT).replace(' ', '_');
        List<String> spellings = List.of(upper, "GEAR_" + GEAR_LETTERS.getOrDefault(upper, upper));
        // The number comes first: 4 is GEAR_PARK, not GEAR_4.
        Optional<Long> number = upper.matches("-?\\d{1,9}(\\.0+)?")
                ? Optional.of((long) Double.parseDouble(upper))
                : PropertyIds.parse(typed).map(Integer::longValue);
        return property.valueNames().entrySet().stream()
                .filter(named ->
                        number.map(named.getKey()::equals).orElseGet(() -> spellings.contains(named.getValue())))
                .map(named -> named.getKey().toString())
                .findFirst()
                .orElseThrow(() -> refusal(
                        property,
                        "one of " + String.join(", ", property.valueNames().values()),
                        typed));
    }

    private static PitwallException refusal(VehicleProperty property, String expected, String typed) {
        return PitwallException.invalid(property.name() + " must be " + expected + ", not \"" + typed + "\".");
    }
}
