package dev.pitwall.batch;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.HostFiles;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** The files that one task leaves. */
public record TaskFolder(Path root) {
    private static final Pattern OURS = Pattern.compile(
            "(attempt-\\d+[/\\\\])?step-\\d{3,}-(1-before|2-after)\\.png|events\\.jsonl|error\\.txt|report\\.html|script\\.json");

    public Path report() {
        return root.resolve("report.html");
    }

    public Path events() {
        return root.resolve("events.jsonl");
    }

    Path error() {
        return root.resolve("error.txt");
    }

    Path script() {
        return root.resolve("script.json");
    }

    /** A retry gets a folder of its own, so that the failure's evidence is kept. */
    Path screenshot(int attempt, int step, boolean afterAction) {
        Path folder = attempt == 1 ? root : root.resolve("attempt-" + attempt);
        return folder.resolve(
                String.format(Locale.ROOT, "step-%03d-%s.png", step, afterAction ? "2-after" : "1-before"));
    }

    /** Removes what an earlier run of the task left, which would pass for this one's; and nothing else. */
    void prepare() {
        HostFiles.run(root, () -> {
            Files.createDirectories(root);
            try (Stream<Path> files = Files.find(
                    root,
                    2,
                    (file, attributes) ->
                            OURS.matcher(root.relativize(file).toString()).matches())) {
                IOConsumer.forEach(files.toList(), Files::delete);
            } catch (UncheckedIOException e) {
                throw requireNonNull(e.getCause());
            }
        });
    }
}
