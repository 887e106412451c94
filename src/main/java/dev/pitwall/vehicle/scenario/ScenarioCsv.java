package dev.pitwall.vehicle.scenario;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.device.vehicle.PowerAction;
import dev.pitwall.vehicle.scenario.Scenario.Moment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Reads a scenario from a table of time, property and value. Every refusal names its row. */
public final class ScenarioCsv {
    public static final int MAX_BYTES = 4 << 20;

    private static final int HEADER_WITHIN_LINES = 100;
    private static final Pattern NUMBER = Pattern.compile("[-+.\\[\\d]");
    private static final Pattern NO_UNIT = Pattern.compile("(?i)|[-–]|n/?a|none|enum|bool(ean)?");

    private ScenarioCsv() {}

    public static Scenario parse(String name, String csv) {
        List<String> lines = csv.lines().toList();
        for (int index = 0; index < Math.min(lines.size(), HEADER_WITHIN_LINES); index++) {
            Optional<Header> header = isComment(lines.get(index)) ? Optional.empty() : Header.in(lines.get(index));
            if (header.isPresent()) {
                return steps(name, header.get(), index + 1, lines.subList(index + 1, lines.size()));
            }
        }
        throw new PitwallException(
                ErrorCode.FILE_INVALID,
                name + " has no header row. Put one above the first step, naming"
                        + " the columns time, property and value, and save it as CSV.");
    }

    private static Scenario steps(String name, Header header, int headerRow, List<String> lines) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(header.delimiter())
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        List<Moment> moments = new ArrayList<>();
        Map<Integer, UnreadColumn> unread = new TreeMap<>();
        int row = headerRow;
        try (CSVParser parser = CSVParser.parse(String.join("\n", lines), format)) {
            header.refuseRepeats();
            row++;
            for (CSVRecord record : parser) {
                List<String> cells = record.stream().map(Header::trim).toList();
                if (isStep(header, cells)) {
                    moments.add(moment(row, header, cells));
                    noteUnread(row, header, cells, unread);
                }
                row++;
            }
        } catch (PitwallException e) {
            throw Scenario.atRow(name, row, ErrorCode.FILE_INVALID, e);
        } catch (IOException | UncheckedIOException e) {
            throw Scenario.atRow(
                    name,
                    row,
                    ErrorCode.FILE_INVALID,
                    PitwallException.invalid(
                            "A quotation mark is not closed at the end of its cell. Close it, or remove it."));
        }
        if (moments.isEmpty()) {
            throw new PitwallException(
                    ErrorCode.FILE_INVALID, name + " has no steps. Add a row such as 0,GEAR_SELECTION,GEAR_DRIVE.");
        }
        return new Scenario(
                name,
                moments.stream().sorted(Comparator.comparing(Moment::at)).toList(),
                header.decimalCommas(),
                List.copyOf(unread.values()));
    }

    private static void noteUnread(int row, Header header, List<String> cells, Map<Integer, UnreadColumn> unread) {
        for (int column = 0; column < cells.size(); column++) {
            if (!cells.get(column).isEmpty() && !header.isKnown(column)) {
                unread.merge(
                        column, new UnreadColumn(header.nameOf(column), row, cells.get(column)), UnreadColumn::orLater);
            }
        }
    }

    static boolean isComment(String text) {
        return text.startsWith("#") || text.startsWith("\"#");
    }

    /** A spreadsheet saves a comment with empty cells after it, and may quote it. */
    static String commentIn(String line) {
        String cell = StringUtils.stripEnd(line, ",;\t ");
        String text = cell.startsWith("\"") ? StringUtils.unwrap(cell, '"').replace("\"\"", "\"") : cell;
        return StringUtils.substringAfter(text, '#').strip();
    }

    private static boolean isStep(Header header, List<String> cells) {
        boolean repeatsHeader = header.cell(cells, "property").equalsIgnoreCase("property");
        boolean blank = Stream.of("time", "property", "value")
                .allMatch(column -> header.cell(cells, column).isEmpty());
        // A cell that begins with # and a capital is a spreadsheet's error, such as #REF!, and no comment.
        boolean comment = isComment(cells.get(0)) && !cells.get(0).matches("#[A-Z/0]+[!?]?|#{3,}");
        return !blank && !repeatsHeader && !comment;
    }

    private static Moment moment(int row, Header header, List<String> cells) {
        if (cells.stream().skip(header.names().size()).anyMatch(cell -> !cell.isEmpty())) {
            throw PitwallException.invalid(
                    "It has more cells than the header. Put quotation marks around a value that holds \""
                            + header.delimiter() + "\".");
        }
        Duration time = SheetNumbers.time(header.cell(cells, "time"), header.timeUnit(), header.decimalCommas());
        return new Moment(row, time, cue(header, cells));
    }

    private static Cue cue(Header header, List<String> cells) {
        String property = header.cell(cells, "property");
        String value = header.cell(cells, "value");
        String keyword = property.toLowerCase(Locale.ROOT);
        if (keyword.equals("wait")) {
            return switch (value.toLowerCase(Locale.ROOT)) {
                case "" -> new Cue.Hold();
                case "boot" -> new Cue.AwaitBoot();
                default -> throw PitwallException.invalid("wait takes boot, or no value, not \"" + value + "\".");
            };
        }
        if (property.isEmpty() || value.isEmpty()) {
            throw PitwallException.invalid(
                    "It has no " + (property.isEmpty() ? "property" : "value") + ". Fill it in, or remove the row.");
        }
        String area = header.cell(cells, "area");
        return switch (keyword) {
            case "power" -> new Cue.PowerChange(powerAction(value));
            case "bench" -> new Cue.RunCommand(value);
            case "ask" -> new Cue.Ask(value);
            default ->
                new Cue.Inject(property, withUnit(value, header.cell(cells, "unit")), area.isEmpty() ? null : area);
        };
    }

    /** A trace fills its unit column in every row, so a gear may have "enum" there, or a dash. */
    private static String withUnit(String value, String unit) {
        boolean applies = NUMBER.matcher(value).lookingAt()
                && !NO_UNIT.matcher(unit).matches()
                && !Strings.CI.endsWith(value, unit);
        return applies ? value + " " + unit : value;
    }

    private static PowerAction powerAction(String value) {
        return Stream.of(PowerAction.values())
                .filter(action -> action.label().equalsIgnoreCase(value))
                .findFirst()
                .orElseThrow(() ->
                        PitwallException.invalid("power takes suspend, resume or garage-mode, not \"" + value + "\"."));
    }
}
