package dev.pitwall.crash;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.Secrets;
import dev.pitwall.crash.text.CrashText;
import dev.pitwall.crash.text.ParsedCrash;
import java.time.Instant;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** Where and when a crash's text was found, and what the text's surroundings say of it. */
record CrashOrigin(
        Crash.Source source,
        @Nullable LocalDateTime time,
        @Nullable Instant hostTime,
        @Nullable String process,
        @Nullable Integer pid,
        @Nullable String build) {

    static final String UNKNOWN_PROCESS = "unknown";

    /** An entry of one of Android's own lists, whose fields name the process. */
    static CrashOrigin listed(
            Crash.Source source, String dated, @Nullable String process, @Nullable String pid, @Nullable String build) {
        return new CrashOrigin(
                source, CrashText.firstTime(dated), null, process, pid == null ? null : Integer.valueOf(pid), build);
    }

    Crash crash(Crash.Kind kind, ParsedCrash parsed) {
        String told = requireNonNullElse(parsed.process(), "");
        // The text may have only the 15 characters that the kernel keeps of a name.
        String name = process != null && process.contains(told)
                ? process
                : requireNonNullElse(parsed.process(), UNKNOWN_PROCESS);
        return new Crash(
                        kind,
                        name,
                        parsed.pid() == null ? pid : parsed.pid(),
                        parsed.cause(),
                        parsed.message(),
                        parsed.signature().sign(kind.label(), name),
                        time == null ? parsed.time() : time,
                        hostTime,
                        build == null ? parsed.build() : build,
                        source,
                        parsed.stack())
                .withText(Secrets::hide);
    }
}
