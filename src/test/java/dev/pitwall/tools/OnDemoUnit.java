package dev.pitwall.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.packages.Manifest;
import dev.pitwall.demo.os.packages.StockApk;
import dev.pitwall.testing.Bench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** One demo unit for all the tests of a class, which each leave its faults off. */
public abstract class OnDemoUnit {
    protected static final Caller MODEL = new Caller(Caller.Kind.MCP, "client");

    protected static Path folder;
    protected static Bench bench;

    @BeforeAll
    static void startUnit(@TempDir Path scratch) {
        folder = scratch;
        bench = Bench.demo(scratch);
    }

    @AfterEach
    void mendUnit() {
        Stream.of(Fault.values())
                .filter(bench.unit().faults()::has)
                .forEach(bench.unit().faults()::disable);
    }

    @AfterAll
    static void stopUnit() {
        bench.close();
    }

    /** Calls as a person who says yes; the JSON may use single quotes. */
    protected static JsonNode call(String tool, String json, Object... values) {
        return bench.call(tool, String.format(Locale.ROOT, json, values));
    }

    /** A model whose every request is approved, with the scratch folder as its project. */
    protected static Session model() {
        return bench.session(MODEL, Approver.YES).in(bench.wiring().folders().inProject(folder));
    }

    protected static Assessment assess(String tool, String json) {
        return bench.wiring()
                .gate()
                .assess(
                        new Invocation(tool, Json.read(json.replace('\'', '"'), JsonNode.class)),
                        model(),
                        bench.scope());
    }

    protected static void rollBack(JsonNode result) {
        call("operation_ledger", "{'command': 'rollback', 'id': %s}", result.required("operation_id"));
    }

    /** Asks the unit itself, not Pitwall. */
    protected static String console(String line) {
        return bench.unit().shell(line).stdout().strip();
    }

    protected static Path apk(String app, long version, String split) throws IOException {
        Manifest manifest = new Manifest(
                app,
                "App",
                "v" + version,
                version,
                List.of(Manifest.Activity.launcher(app + ".Main")),
                List.of("android.permission.CAMERA"));
        return Files.write(folder.resolve(app + " " + version + split + ".apk"), StockApk.of(manifest, split));
    }
}
