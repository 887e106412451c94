package dev.pitwall.core;

import com.fasterxml.jackson.databind.JsonNode;

/** A call of a tool, as scripts, the journal, rollbacks and approvals hold it. Only the gate checks its arguments. */
public record Invocation(String tool, JsonNode args) {
    /** What stands in for any call that entered a password. */
    public static Invocation typing(String text, int display) {
        return new Invocation("input_text", Json.object().put("text", text).put("display", display));
    }

    public Invocation withoutSecrets() {
        return new Invocation(tool, Secrets.hide(args));
    }
}
