package dev.pitwall.testing;

import dev.pitwall.app.Wiring;
import dev.pitwall.tools.Catalogue;
import java.nio.file.Path;
import java.util.Map;

/** The product's tools, for tests that ask what they declare and call none. */
public final class Declarations {
    public static final Catalogue TOOLS = read();

    private Declarations() {}

    /** Listing the tools opens nothing, so the folder is never made. */
    private static Catalogue read() {
        Path unused = Path.of("target", "unused").toAbsolutePath();
        try (Wiring wiring = new Wiring(Map.of("PITWALL_HOME", unused.toString()), unused)) {
            return wiring.gate().catalogue();
        }
    }
}
