package dev.pitwall.demo.video;

import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.Faults;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The unit's H.264 encoders: the vendor's, which is the default, and Android's own. */
record Encoders(Faults faults) {
    private static final String VENDOR = "c2.pitwall.avc.encoder";
    private static final String SOFTWARE = "c2.android.avc.encoder";

    /** Of the default one, if none is named. */
    boolean works(Optional<String> named) {
        String name = named.orElse(VENDOR);
        return names().contains(name) && !(name.equals(VENDOR) && faults.has(Fault.BROKEN_DEFAULT_ENCODER));
    }

    /** As scrcpy's server prints them. */
    String list(boolean quoted) {
        String lines = names().stream()
                .map(name -> "\n    --video-codec=h264 --video-encoder=" + (quoted ? "'" + name + "'" : name))
                .collect(Collectors.joining());
        return "List of video encoders:" + (lines.isEmpty() ? "\n    (none)" : lines);
    }

    private List<String> names() {
        return faults.has(Fault.NO_ENCODER) ? List.of() : List.of(VENDOR, SOFTWARE);
    }
}
