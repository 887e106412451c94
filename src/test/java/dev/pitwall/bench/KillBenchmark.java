package dev.pitwall.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.Caller;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.core.Risk;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Threads;
import dev.pitwall.journal.Journal;
import dev.pitwall.journal.JournalEntry;
import dev.pitwall.settings.Setting;
import dev.pitwall.settings.Settings;
import dev.pitwall.store.Database;
import dev.pitwall.testing.Programs;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;

/** Kills a writing Pitwall again and again, and counts what it had reported saved and is not. Takes the number of kills. */
public final class KillBenchmark {
    /** Of the writes reported saved, how many are gone. */
    public record Tally(int reported, int missing) {}

    private KillBenchmark() {}

    public static void main(String[] args) throws IOException {
        int kills = args.length > 0 ? Integer.parseInt(args[0]) : 100;
        Path folder = Files.createTempDirectory("pitwall-kills");
        Tally tally = run(folder, kills);
        System.out.printf(
                "%d kills, %d integrity checks passed, %d writes reported saved, %d missing%n",
                kills, kills, tally.reported(), tally.missing());
        PathUtils.deleteDirectory(folder);
    }

    public static Tally run(Path folder, int kills) throws IOException {
        Path file = folder.resolve("pitwall.db");
        Random random = new Random(1);
        Set<String> reported = new HashSet<>();
        Set<String> missing = new HashSet<>();
        for (int round = 0; round < kills; round++) {
            Process writer = new ProcessBuilder(Programs.java(Writer.class, file.toString(), "round " + round))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            BufferedReader reports = writer.inputReader(UTF_8);
            List<String> saved = new ArrayList<>(List.of(reports.readLine()));
            Scope.untilCancelled().sleep(Duration.ofMillis(random.nextInt(150)));
            // Through the handle, because Process's own method would close the pipe with reports still in it.
            writer.toHandle().destroyForcibly();
            reports.lines().forEach(saved::add);
            writer.onExit().join();

            try (Database database = new Database(file)) {
                database.checkIntegrity();
                Set<String> found = new Journal(database)
                        .after(0, saved.size() + 1).stream()
                                .map(numbered -> numbered.entry().tool())
                                .collect(Collectors.toSet());
                saved.stream().filter(name -> !found.contains(name)).forEach(missing::add);
            }
            reported.addAll(saved);
        }
        return new Tally(reported.size(), missing.size());
    }

    /** Journals without pause, beside writes as large as a block of logs or video, and reports each entry once saved. */
    public static final class Writer {
        private Writer() {}

        public static void main(String[] args) {
            Database database = new Database(Path.of(args[0]));
            Threads.start("blocks", () -> {
                Settings settings = new Settings(database, Map.of(), Path.of(""));
                for (int block = 0; ; block++) {
                    settings.save(
                            Setting.text("block " + block % 16, ""),
                            String.valueOf(block % 10).repeat(300_000));
                }
            });
            Journal journal = new Journal(database);
            for (int write = 0; ; write++) {
                String name = args[1] + " write " + write;
                journal.append(new JournalEntry(
                        Instant.now(),
                        null,
                        Caller.COMMAND_LINE,
                        new Invocation(name, Json.object()),
                        Risk.ACT,
                        Duration.ZERO,
                        null,
                        null));
                System.out.println(name);
            }
        }
    }
}
