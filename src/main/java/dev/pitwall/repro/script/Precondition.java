package dev.pitwall.repro.script;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import org.jspecify.annotations.Nullable;

/**
 * Vehicle state that a script needs and does not set, such as a real bus's. It has one of {@code is} and
 * {@code atLeast}, written as {@code vehicle_set} takes a value.
 *
 * @param vehicle a property, or {@link #DRIVING_STATE}
 */
@JsonPropertyOrder({"vehicle", "area", "is", "at_least"})
public record Precondition(
        String vehicle,
        @Nullable String area,
        @JsonProperty("is") @Nullable String value,
        @Nullable String atLeast) {
    public static final String DRIVING_STATE = "driving_state";

    /** Such as {@code GEAR_SELECTION is GEAR_DRIVE}. */
    public String describe() {
        return vehicle
                + (area == null ? "" : " at " + area)
                + (atLeast == null ? " is " + value : " is at least " + atLeast);
    }
}
