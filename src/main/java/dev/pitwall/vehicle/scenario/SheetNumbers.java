package dev.pitwall.vehicle.scenario;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.PitwallException;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers and times as spreadsheets save them. What could mean two things is refused. */
final class SheetNumbers {
    private static final Duration MAX_LENGTH = Duration.ofDays(7);
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d+,\\d+[^,.\\d]*([eE][-+]?\\d+)?");
    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2}([.,])\\d{3}\\D*");
    private static final Pattern CLOCK =
            Pattern.compile("(?:(\\d{1,3}):|(?=.*\\.))([0-5]?\\d):([0-5]\\d(?:\\.\\d{1,9})?)");
    private static final Pattern AMOUNT =
            Pattern.compile("\\+?(\\d{1,15}(?:\\.\\d{0,20})?(?:e[-+]?\\d{1,2})?|\\.\\d{1,20}) ?(ms|s|min)?");

    private SheetNumbers() {}

    /** One number, with a decimal point where it had a decimal comma. */
    static String withDecimalPoint(String cell, boolean decimalCommas) {
        refuseGrouping(cell, decimalCommas ? "." : ",");
        return DECIMAL_COMMA.matcher(cell).matches() ? cell.replace(',', '.') : cell;
    }

    private static void refuseGrouping(String cell, String mark) {
        Matcher grouped = GROUPED.matcher(cell);
        if (grouped.matches() && grouped.group(1).equals(mark)) {
            throw PitwallException.invalid(
                    "\"" + cell + "\" could have a thousands separator or three decimals. Write it"
                            + " without the separator, or with another number of decimals.");
        }
    }

    /** {@code unit} is what a bare number counts. {@code 1:30} is refused: a spreadsheet takes it for hours and minutes. */
    static Duration time(String cell, String unit, boolean decimalCommas) {
        String text = withDecimalPoint(cell, decimalCommas).toLowerCase(Locale.ROOT);
        Matcher clock = CLOCK.matcher(text.replace(',', '.'));
        Matcher amount = AMOUNT.matcher(text);
        double seconds;
        if (clock.matches()) {
            seconds = Integer.parseInt(requireNonNullElse(clock.group(1), "0")) * 3600
                    + Integer.parseInt(clock.group(2)) * 60
                    + Double.parseDouble(clock.group(3));
        } else if (amount.matches()) {
            seconds = Double.parseDouble(amount.group(1))
                    * switch (requireNonNullElse(amount.group(2), unit)) {
                        case "ms" -> 0.001;
                        case "min" -> 60;
                        default -> 1;
                    };
        } else {
            throw PitwallException.invalid(
                    "The time is \"" + cell + "\". Give seconds from the start, such as 90 or 1.5, or 0:01:30.");
        }
        if (seconds > MAX_LENGTH.toSeconds()) {
            throw PitwallException.invalid("The time " + cell + " is more than " + MAX_LENGTH.toDays()
                    + " days. Count from the scenario's start.");
        }
        return Duration.ofMillis(Math.round(seconds * 1000));
    }
}
