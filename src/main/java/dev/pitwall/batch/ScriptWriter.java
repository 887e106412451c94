package dev.pitwall.batch;

import dev.pitwall.agent.Outcome;
import dev.pitwall.device.apps.PackageName;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Saves a passed test's actions as a script that replays without a model. */
@FunctionalInterface
public interface ScriptWriter {
    void write(
            String instruction,
            @Nullable PackageName app,
            List<Outcome.Action> actions,
            Predicate<PackageName> mayStop,
            Path file);
}
