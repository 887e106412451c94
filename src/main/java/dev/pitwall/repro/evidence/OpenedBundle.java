package dev.pitwall.repro.evidence;

import dev.pitwall.core.HostFiles;
import dev.pitwall.repro.script.Script;
import java.nio.file.Path;

/** A bundle that somebody saved, and that has been found sound. */
public record OpenedBundle(BundleManifest manifest, Script script, String ticket, String report) {
    /** Anybody may have written the page, so a browser is told first that it may run and fetch nothing. */
    private static final String CONFINED = """
            <!DOCTYPE html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" \
            content="default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'; form-action 'none'">
            """;

    public void saveReport(Path html) {
        HostFiles.writeText(html, CONFINED + report);
    }
}
