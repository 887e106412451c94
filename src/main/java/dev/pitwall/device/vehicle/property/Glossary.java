package dev.pitwall.device.vehicle.property;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.net.URL;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** What Android defines about its standard properties, and a unit does not tell: their units and named values. */
final class Glossary {
    private static final Map<Integer, Entry> ENTRIES = load();

    record Entry(String name, String unit, Map<Long, String> valueNames) {}

    private Glossary() {}

    /** For a vendor's property, all that is known is its id. */
    static Entry about(int id) {
        return requireNonNullElse(ENTRIES.get(id), new Entry(PropertyIds.hex(id), "", Map.of()));
    }

    private static Map<Integer, Entry> load() {
        URL file = requireNonNull(Glossary.class.getResource("standard-properties.txt"));
        return Uncheck.get(() -> IOUtils.toString(file, UTF_8))
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> List.of(line.split(" ", -1)))
                .collect(Collectors.toMap(words -> Integer.parseInt(words.get(0), 16), Glossary::entry));
    }

    private static Entry entry(List<String> words) {
        String unit = "";
        Map<Long, String> names = new LinkedHashMap<>();
        for (String word : words.subList(2, words.size())) {
            int equals = word.indexOf('=');
            if (equals < 0) {
                unit = word;
            } else {
                names.put(Long.valueOf(word.substring(equals + 1)), word.substring(0, equals));
            }
        }
        return new Entry(words.get(1), unit, Collections.unmodifiableMap(names));
    }
}
