package dev.pitwall.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Secrets;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Exactly what a person is asked to allow. The answer covers these arguments and no others. */
public record ApprovalRequest(Caller caller, @Nullable String device, Invocation call, Assessment assessment) {
    /** The call and its risk, as plain text. As JSON, the arguments cannot pose as more lines of the question. */
    public String describe() {
        return Secrets.hide(call.tool() + " " + call.args() + (device == null ? "" : " on " + device) + "\nRisk: "
                + assessment.risk().label() + ". " + assessment.reason());
    }

    /** A line for each argument, and for each of a script's steps. As JSON, a value cannot pose as another line. */
    public String argumentLines() {
        return call.args()
                .propertyStream()
                .map(argument -> argument.getKey() + ": " + lines(argument.getValue()))
                .collect(Collectors.joining("\n"));
    }

    private static String lines(JsonNode value) {
        return value.path(0).isObject()
                ? value.valueStream().map(step -> "\n" + step).collect(Collectors.joining())
                : value.toString();
    }
}
