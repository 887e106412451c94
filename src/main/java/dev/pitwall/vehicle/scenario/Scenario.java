package dev.pitwall.vehicle.scenario;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Excerpts;
import dev.pitwall.core.PitwallException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * Cues in order of time; there is at least one.
 *
 * @param decimalCommas whether a comma in one of its numbers is surely a decimal mark
 */
public record Scenario(String name, List<Moment> moments, boolean decimalCommas, List<UnreadColumn> unreadColumns) {
    /** One cue, with its time from the start and its row in the file. */
    public record Moment(int row, Duration at, Cue cue) {}

    /** Not counting what commands, people and boots take. */
    public Duration length() {
        return moments.get(moments.size() - 1).at();
    }

    /** A value that is one number, with a decimal point. Only the unit can tell that it is not a vector. */
    public String number(String value) {
        return SheetNumbers.withDecimalPoint(value, decimalCommas);
    }

    public List<String> unreadColumnNames() {
        return unreadColumns.stream().map(UnreadColumn::name).toList();
    }

    /** A sentence that names the columns that are not read, after a space; or nothing. */
    public String unreadColumnsNotice() {
        return unreadColumns.isEmpty()
                ? ""
                : " Columns that are not read: " + Excerpts.line(String.join(", ", unreadColumnNames()), 200) + ".";
    }

    /** Such a scenario still opens, so that it can be mended, but must not run. */
    public void refuseUnreadUnits() {
        unreadColumns.forEach(column -> column.refuseIfUnit(name));
    }

    public <C extends Cue> Stream<C> cues(Class<C> kind) {
        return moments.stream().map(Moment::cue).filter(kind::isInstance).map(kind::cast);
    }

    /** Says which row of which scenario {@code failure} is about. */
    public static PitwallException atRow(String name, int row, ErrorCode code, PitwallException failure) {
        return new PitwallException(code, name + ", row " + row + ": " + failure.getMessage(), failure);
    }
}
