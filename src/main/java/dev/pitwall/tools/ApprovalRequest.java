package dev.pitwall.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Secrets;
import org.jspecify.annotations.Nullable;

/** Exactly what a person is asked to allow. The answer covers these arguments and no others. */
public record ApprovalRequest(
        Caller caller, @Nullable String device, String tool, JsonNode args, Assessment assessment) {
    /** The call and its risk, as plain text. As JSON, the arguments cannot pose as more lines of the question. */
    public String describe() {
        return Secrets.hide(tool + " " + args + (device == null ? "" : " on " + device) + "\nRisk: "
                + assessment.risk().label() + ". " + assessment.reason());
    }
}
