package dev.pitwall.vehicle.scenario;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.PitwallException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which of a scenario file's columns hold what. Any other column is an {@link UnreadColumn}. */
record Header(char delimiter, List<String> names, String timeUnit) {
    private static final String DELIMITERS = ",;\t|";
    private static final Pattern TIME = Pattern.compile("time(?:stamp)?[ _(\\[]*(?:(ms|min|s)(?:ec|econds)?)?[)\\]]?");
    private static final List<String> KNOWN = List.of("time", "property", "value", "area", "unit");
    private static final List<String> UNIT_SYNONYMS = List.of("units", "unit(s)", "uom");

    /** The header that {@code line} is, if it is one. */
    static Optional<Header> in(String line) {
        return DELIMITERS
                .chars()
                .mapToObj(delimiter -> split(line, (char) delimiter))
                .filter(Header::isComplete)
                .findFirst();
    }

    /** A spreadsheet parts its cells with semicolons where the comma is the decimal mark. */
    boolean decimalCommas() {
        return delimiter == ';';
    }

    void refuseRepeats() {
        for (String name : KNOWN) {
            if (Collections.frequency(names, name) > 1) {
                throw PitwallException.invalid("There are two " + name + " columns. Remove or rename one.");
            }
        }
    }

    /** Empty where the row or the file lacks that column. */
    String cell(List<String> row, String name) {
        int column = names.indexOf(name);
        return column < 0 || column >= row.size() ? "" : row.get(column);
    }

    boolean isKnown(int column) {
        return KNOWN.contains(names.get(column));
    }

    /** Its heading, or its place if it has none. */
    String nameOf(int column) {
        return names.get(column).isEmpty() ? "column " + (column + 1) : names.get(column);
    }

    /** Spreadsheets pad with no-break spaces too. */
    static String trim(String cell) {
        return cell.replaceAll("\\h", " ").strip();
    }

    private static Header split(String line, char delimiter) {
        List<String> names = new ArrayList<>();
        String unit = "s";
        for (String cell : line.split(Pattern.quote(String.valueOf(delimiter)), -1)) {
            String name = trim(cell.replace("\"", "")).toLowerCase(Locale.ROOT);
            Matcher time = TIME.matcher(name);
            if (time.matches()) {
                unit = requireNonNullElse(time.group(1), unit);
                name = "time";
            }
            names.add(name);
        }
        if (!names.contains("unit")) {
            UNIT_SYNONYMS.stream()
                    .filter(names::contains)
                    .findFirst()
                    .ifPresent(name -> names.set(names.indexOf(name), "unit"));
        }
        return new Header(delimiter, List.copyOf(names), unit);
    }

    private boolean isComplete() {
        return names.containsAll(KNOWN.subList(0, 3));
    }
}
