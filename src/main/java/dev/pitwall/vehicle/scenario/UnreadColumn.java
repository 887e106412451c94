package dev.pitwall.vehicle.scenario;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import java.util.regex.Pattern;

/** A filled column that has no part in the scenario, with its most telling cell: a unit if it holds one, else its first. */
public record UnreadColumn(String name, int row, String cell) {
    private static final Pattern UNIT = Pattern.compile("(?iu)km/?h|kph|mph|km|mi|° ?F|psi|bar|%|gal|kWh|ms|min");

    UnreadColumn orLater(UnreadColumn later) {
        return !holdsUnit() && later.holdsUnit() ? later : this;
    }

    /** Without its unit a number would mean something else. */
    void refuseIfUnit(String scenario) {
        if (holdsUnit()) {
            throw Scenario.atRow(
                    scenario,
                    row,
                    ErrorCode.FILE_INVALID,
                    PitwallException.invalid("The unit " + cell + " is under \"" + name + "\", which is not read. Head"
                            + " that column \"unit\", or write the unit after its number and remove the column."));
        }
    }

    private boolean holdsUnit() {
        return UNIT.matcher(cell).matches();
    }
}
