package dev.pitwall.perf.baseline;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.HostFiles;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.device.identity.UnitIdentity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Baselines as a JSON file, to commit beside the app or to carry to another bench. */
public record BaselineFile(int version, List<Entry> baselines) {
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 64 << 20;

    /** Far above anything that a device reports, and far below where the statistics would overflow. */
    private static final double MAX_SAMPLE_VALUE = 1e15;

    /**
     * One baseline, without the ids that it had here.
     *
     * @param unit absent if the file names only the address that it was measured at
     */
    public record Entry(
            String label,

            @JsonSetter(nulls = Nulls.AS_EMPTY, contentNulls = Nulls.FAIL)
            List<String> tags,

            Measurement measurement,
            @Nullable UnitIdentity unit) {
        UnitIdentity measuredOn() {
            Measurement.Conditions conditions = measurement.conditions();
            return unit == null
                    ? UnitIdentity.at(measurement.device(), conditions.model(), conditions.fingerprint())
                    : unit;
        }
    }

    public static void write(Path file, List<Entry> entries) {
        HostFiles.writeText(file, Json.tree(new BaselineFile(VERSION, entries)).toPrettyString() + "\n");
    }

    public static List<Entry> read(Path file) {
        JsonNode json = Json.parse(HostFiles.readText(file, MAX_BYTES), file.toString(), ErrorCode.FILE_INVALID);
        if (!json.path("baselines").isArray()) {
            throw invalid(file, "it has no \"baselines\" list");
        }
        if (json.path("version").asInt(VERSION) > VERSION) {
            throw new PitwallException(
                    ErrorCode.FILE_INVALID, file + " is from a newer Pitwall. Update this one to import it.");
        }
        List<Entry> entries = new ArrayList<>();
        for (JsonNode entry : json.path("baselines")) {
            entries.add(entry(entry, file, "baseline " + (entries.size() + 1)));
        }
        return entries;
    }

    private static Entry entry(JsonNode json, Path file, String place) {
        for (String field : List.of(
                "label",
                "measurement/time",
                "measurement/device",
                "measurement/package",
                "measurement/conditions",
                "measurement/sources",
                "measurement/samples",
                "measurement/unavailable")) {
            if (json.at("/" + field).isMissingNode() || json.at("/" + field).isNull()) {
                throw invalid(file, place + " has no " + field);
            }
        }
        if (json.hasNonNull("unit") && !json.at("/unit/address").isTextual()) {
            throw invalid(file, place + " has no unit/address");
        }
        if (json.get("label").asText().isBlank()) {
            throw invalid(file, place + " has an empty label");
        }
        json.at("/measurement/samples").properties().forEach(metric -> {
            if (!metric.getValue().isArray()
                    || !metric.getValue()
                            .valueStream()
                            .allMatch(value -> value.isNumber() && Math.abs(value.asDouble()) < MAX_SAMPLE_VALUE)) {
                throw invalid(file, place + " has samples of " + metric.getKey() + " that are not a list of numbers");
            }
        });
        try {
            return Json.MAPPER
                    .reader()
                    .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .treeToValue(json, Entry.class);
        } catch (JsonProcessingException e) {
            String field = e instanceof JsonMappingException mapping
                    ? mapping.getPath().stream()
                            .map(JsonMappingException.Reference::getFieldName)
                            .filter(Objects::nonNull)
                            .collect(Collectors.joining("/"))
                    : "";
            throw invalid(file, place + " has a wrong value in " + field);
        }
    }

    private static PitwallException invalid(Path file, String cause) {
        return new PitwallException(
                ErrorCode.FILE_INVALID,
                "Nothing was imported from " + file + ": " + cause + ". Use a file that perf_baseline's export wrote.");
    }
}
