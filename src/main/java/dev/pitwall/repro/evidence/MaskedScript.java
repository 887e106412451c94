package dev.pitwall.repro.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Json;
import dev.pitwall.core.Masking;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.ScriptFormat;
import java.util.Set;

/** Masks what a script types and looks for. Its package and signature are code, and stay as they are. */
final class MaskedScript {
    private MaskedScript() {}

    static Script of(Script script) {
        JsonNode tree = Json.read(ScriptFormat.write(script), JsonNode.class);
        return ScriptFormat.parse(Json.write(Masking.mask(tree, Set.of("package", "signature"))), "the masked script");
    }
}
