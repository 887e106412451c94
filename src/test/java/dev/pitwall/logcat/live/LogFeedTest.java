package dev.pitwall.logcat.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.log.Priority;
import dev.pitwall.logcat.LogBuffer;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.query.LogQuery;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What goes wrong on benches, through a real adb server. */
class LogFeedTest {
    private static Bench bench;

    private final LogFeeds feeds = new LogFeeds();
    private final List<LogEntry> rows = new CopyOnWriteArrayList<>();
    private final String tag = "Test" + System.nanoTime();

    @BeforeAll
    static void start(@TempDir Path folder) {
        bench = Bench.throughAdb(folder);
    }

    @AfterAll
    static void stop() {
        if (bench != null) {
            bench.close();
        }
    }

    @AfterEach
    void stopFollowing() {
        feeds.close();
    }

    @Test
    void resumesAfterAnUnexpectedEofWithNoDuplicateAndMarksTheGap() {
        log("before");
        capture();
        awaitMessages("before");

        bench.unit().android().log().dropReaders();
        log("during");
        awaitMessages("before", "during");
        log("after");

        awaitMessages("before", "during", "after");
        assertThat(rows.stream().filter(LogEntry::isEntry).map(entry -> entry.time() + entry.message()))
                .doesNotHaveDuplicates();
        assertThat(gaps()).singleElement().asString().containsIgnoringCase("unexpected EOF");
    }

    @Test
    void losesNothingWhenTheClockIsSetBackWhileItIsAway() {
        log("before");
        capture();
        awaitMessages("before");

        bench.unit().android().log().dropReaders();
        setClock(Instant.now().minus(Duration.ofHours(1)));
        log("earlier by the clock");
        awaitMessages("before", "earlier by the clock");
        Eventually.holds(() -> assertThat(gaps()).anyMatch(gap -> gap.contains("jumped back by 1 hour")));
        setClock(Instant.now());

        Eventually.holds(() -> assertThat(gaps()).anyMatch(gap -> gap.contains("jumped forward by 1 hour")));
        assertThat(rows.stream().map(LogEntry::hostTime)).isSorted();
    }

    @Test
    void carriesOnAcrossAReboot() {
        log("first boot");
        capture();
        awaitMessages("first boot");

        bench.unit().reboot();
        Eventually.until(() -> {
            Eventually.exitCode(
                    bench.adb().client("connect", bench.device().serial()).start());
            return gaps().stream().anyMatch(gap -> gap.contains("rebooted"));
        });
        Eventually.until(
                () -> bench.unit().shell("getprop sys.boot_completed").stdout().startsWith("1"));
        log("second boot");

        awaitMessages("first boot", "second boot");
        assertThat(rows.stream()
                        .filter(row -> row.tag().equals(tag))
                        .map(row -> row.origin().boot()))
                .containsExactly(1, 2);
    }

    @Test
    void keepsAnEntryWithABadByte() {
        capture();
        bench.unit().faults().enable(Fault.LOG_GARBAGE);
        bench.unit().faults().disable(Fault.LOG_GARBAGE);
        log("next");

        awaitMessages("next");
        assertThat(rows).anyMatch(row -> row.message().equals("station name: Caf\ufffd \ufffd\ufffd FM"));
    }

    @Test
    void aPackageKeepsItsEntriesAcrossARestart() {
        capture();
        for (int run = 0; run < 2; run++) {
            bench.call("launch_app", "{'package': 'com.example.media'}");
            bench.call("stop_app", "{'package': 'com.example.media'}");
        }
        log("done");
        awaitMessages("done");

        LogQuery media = LogQuery.parse("package=:com.example.media");
        assertThat(media.filter(List.copyOf(rows)).stream().map(LogEntry::pid).distinct())
                .hasSize(2);
        assertThat(media.filter(feeds.dump(bench.device(), bench.scope())).stream()
                        .map(LogEntry::pid)
                        .distinct())
                .hasSize(2);
        assertThat(rows)
                .anyMatch(row -> row.buffer() == LogBuffer.EVENTS
                        && row.tag().equals("am_proc_start")
                        && row.process().equals("system_server"));
    }

    @Test
    void aFollowerGetsOnlyWhatComesAfterItAndALateCaptureGetsItAll() {
        List<LogEntry> first = new CopyOnWriteArrayList<>();
        List<LogEntry> second = new CopyOnWriteArrayList<>();
        log("old");
        feeds.follow(bench.device(), bench.scope(), first::addAll);
        log("between");
        feeds.follow(bench.device(), bench.scope(), second::addAll);
        log("new");

        Eventually.holds(() -> assertThat(messages(second)).containsExactly("new"));
        assertThat(messages(first)).containsExactly("between", "new");
        capture();
        awaitMessages("old", "between", "new");
    }

    private void capture() {
        feeds.of(bench.device()).followFromBacklog(rows::addAll);
    }

    private void log(String message) {
        bench.unit().log(Priority.INFO, tag, message);
    }

    private static void setClock(Instant time) {
        bench.unit().android().clock().set(time);
    }

    private void awaitMessages(String... expected) {
        Eventually.holds(() -> assertThat(messages(rows)).containsExactly(expected));
    }

    private List<String> messages(List<LogEntry> entries) {
        return entries.stream()
                .filter(row -> row.tag().equals(tag))
                .map(LogEntry::message)
                .toList();
    }

    private List<String> gaps() {
        return rows.stream()
                .filter(row -> row.kind() == LogEntry.Kind.GAP)
                .map(LogEntry::message)
                .toList();
    }
}
