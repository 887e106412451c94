package dev.pitwall.logcat.query;

import static dev.pitwall.testing.Failures.assertFails;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.arbitrary;
import static org.quicktheories.generators.SourceDSL.lists;
import static org.quicktheories.generators.SourceDSL.strings;

import com.google.re2j.Pattern;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Scope;
import dev.pitwall.logcat.Level;
import dev.pitwall.logcat.LogBuffer;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.Origin;
import dev.pitwall.logcat.search.Regex;
import dev.pitwall.logcat.search.Substring;
import dev.pitwall.logcat.text.LogText;
import dev.pitwall.testing.LogEntries;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogQueryTest {
    private static final Origin MEDIA = new Origin("com.example.media:player", "com.example.media", 2, null);
    private static final Origin SYSTEM = new Origin("system_server", "", 1, null);
    private static final List<LogEntry> LOG = List.of(
            entry(0, Level.DEBUG, "MediaPlayer", "onCreate() can't wait", LogBuffer.MAIN, MEDIA),
            entry(1, Level.WARN, "MediaSession", "Connection lost: Ärger", LogBuffer.MAIN, MEDIA),
            entry(
                    2,
                    Level.ERROR,
                    "AndroidRuntime",
                    "FATAL EXCEPTION: main\njava.lang.Error\n\tat a.B.c(B.java:1)",
                    LogBuffer.CRASH,
                    MEDIA),
            entry(3, Level.ERROR, "ActivityManager", "ANR in com.example.nav", LogBuffer.SYSTEM, SYSTEM),
            entry(4, Level.INFO, "chatty", "lost a|b http://host", LogBuffer.SYSTEM, SYSTEM),
            LogEntry.text("stray line"));

    private static LogEntry entry(
            int number, Level level, String tag, String message, LogBuffer buffer, Origin origin) {
        Instant logged = Instant.now().minus(Duration.ofHours(4 - number));
        return new LogEntry(
                LogEntry.Kind.ENTRY,
                LocalDateTime.of(1970, 1, 1, 9, 15, number),
                logged,
                4320 + number,
                7,
                level,
                tag,
                message,
                buffer,
                origin);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            `` -> 012345
            LOST -> 14
            lost connection -> 1
            "lost connection" -> ``
            'connection lost' -> 1
            connection\\ lost -> 1
            äRGER -> 1
            onCreate() -> 0
            can't -> 0
            a|b -> 4
            http://host -> 4
            stray -> 5
            system_server -> 34
            4321 -> 1
            09:15:03 -> 3
            "W MediaSession: conn" -> 1
            "chatty: lost" -> 4
            tag:media -> 01
            tag: media -> 01
            tag=:Media -> ``
            tag=:MediaPlayer -> 0
            tag~:^(media|chat).*[ry]$ -> 04
            tag~:player|session -> 01
            message~:(?-i)lost\\sa -> 4
            message~:"^java\\.lang" -> 2
            line~:"4324 +7 I chatty" -> 4
            message:media -> ``
            -tag:media -tag:chatty -> 235
            tag:player tag=:chatty -> 04
            tag:media -tag:player -> 1
            tag:player tag:chatty level:info -> 4
            tag:player & tag:chatty -> ``
            tag:chatty | tag:media & level:warn -> 14
            (tag:chatty | tag:media) & level:warn -> 1
            (tag:chatty|tag:player) -> 04
            lost tag:chatty | tag:player -> 4
            level:W -> 123
            -level:warn -> 045
            level=:warn -> 1
            package:mine -> 012
            package=:com.example.media -> 012
            package:system_server -> 34
            process::player -> 012
            is:crash -> 2
            is:anr is:stacktrace -> 23
            age:90m -> 34
            pid:4321 pid:4323 tid:7 -> 13
            buffer:crash -> 2
            boot:current -> 012
            boot:previous level:v -> 34
            name:"My filter" tag:chatty -> 4
            """)
    void selects(String query, String expected) {
        List<LogEntry> found = LogQuery.parse(query)
                .withMine(Set.of("com.example.media"))
                .withCurrentBoot(2)
                .filter(LOG);
        assertThat(found.stream().map(entry -> "" + LOG.indexOf(entry)).collect(Collectors.joining()))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            a level:loud -> loud -> takes verbose
            tag: level:warn -> tag: -> needs a value
            a (b c -> ( -> never closed
            a ) -> ) -> closes nothing
            a | -> | -> after it
            & a -> & -> before it
            a "b c -> "b c -> never closed
            tag~:a[ -> a[ -> regular expression
            age:5 -> 5 -> such as 5m
            pid~:4 -> pid~:4 -> plain colon
            line~:((a{999}){999}){999} -> ((a{999}){999}){999} -> repeats
            line~:(a{999}[)]\\)){999} -> (a{999}[)]\\)){999} -> repeats
            """)
    void marksAnErrorWhereItIs(String query, String blamed, String advice) {
        QueryError error = LogQuery.check(query).orElseThrow();
        assertThat(query.substring(error.start(), error.end())).isEqualTo(blamed);
        assertFails(ErrorCode.ARGS_INVALID, () -> LogQuery.parse(query))
                .contains(advice, "column " + (error.start() + 1));
    }

    @Test
    void aPathologicalRegexEndsAndASlowOneCanBeCancelled() {
        List<LogEntry> log = List.of(LogEntries.of(Level.INFO, "A", "a".repeat(4000) + "!"));
        assertThat(LogQuery.parse("message~:(a+)+$").filter(log)).isEmpty();

        Scope cancelled = Scope.untilCancelled();
        cancelled.cancel();
        assertFails(ErrorCode.ADB_KILLED, () -> LogQuery.parse("message~:a").filter(log, cancelled));
        assertFails(ErrorCode.ARGS_INVALID, () -> LogQuery.parse("(".repeat(3000)))
                .contains("nest");
        assertFails(ErrorCode.ARGS_INVALID, () -> LogQuery.parse("a ".repeat(9000)))
                .contains("at most");
    }

    @ParameterizedTest
    @Timeout(60)
    @CsvSource(delimiterString = " -> ", textBlock = """
            [\\x{80}-\\x{FFFF}] -> true
            [\\x80-\\x{FFFF}]RGER -> true
            ^[^\\200-日]+$ -> false
            []é-日]r -> true
            [\\d-日]r -> false
            a-日|rger -> true
            """)
    void aRangeOverMuchOfUnicodeDoesNotHang(String regex, boolean matches) {
        assertThat(Regex.compile(regex).isIn("érger")).isEqualTo(matches);
    }

    @Test
    @Timeout(60)
    void theLettersThatRe2CannotFoldAreRefused() {
        for (String regex : List.of("\u1c80", "[a-\\x{01C88}]")) {
            assertFails(ErrorCode.ARGS_INVALID, () -> Regex.compile(regex)).contains("U+1C80");
        }
    }

    @Test
    void anyTextIsAQueryOrAnErrorWithAPlaceInIt() {
        List<String> pieces = List.of(
                "tag", "level", "is", ":", "~:", "=:", "-", " ", "(", ")", "|", "&", "\"", "'", "\\", "a", "{2}", "[",
                "*");
        qt().withFixedSeed(4)
                .forAll(lists().of(arbitrary().pick(pieces))
                        .ofSizeBetween(0, 12)
                        .map(parts -> String.join("", parts)))
                .checkAssert(text -> LogQuery.check(text)
                        .ifPresentOrElse(
                                error -> assertThat(error.end()).isBetween(error.start(), text.length()),
                                () -> assertThat(LOG)
                                        .containsAll(LogQuery.parse(text).filter(LOG))));
    }

    @Test
    void aRegexMatchesAsItWouldWithoutItsShortCut() {
        var pieces = arbitrary()
                .pick(
                        "a", "b", "ab", " ", "?", "*", "+", "{0,1}", "{2}", "|", "(", ")", "[ab]", "[|]", ".", "\\b",
                        "\\x61", "(?-i)", "^");
        qt().withFixedSeed(4)
                .withExamples(4000)
                .withGenerateAttempts(100)
                .forAll(
                        lists().of(pieces).ofSizeBetween(1, 6).map(parts -> String.join("", parts)),
                        lists().of(arbitrary().pick("a", "B", "b", " "))
                                .ofSizeBetween(0, 5)
                                .map(parts -> String.join("", parts)))
                .assuming(
                        (regex, text) -> LogQuery.check("line~:'" + regex + "'").isEmpty())
                .check((regex, text) -> Regex.compile(regex).isIn(text)
                        == Pattern.compile(regex, Pattern.CASE_INSENSITIVE)
                                .matcher(text)
                                .find());
    }

    @Test
    void aWordIsFoundWhereverThePrintedLineHasIt() {
        LogEntry entry = LOG.get(1);
        String line = LogText.line(entry);
        for (int from = 0; from < line.length(); from++) {
            for (int to = from + 1; to <= line.length(); to++) {
                assertThat(LogQuery.parse(QueryLexer.quote(line.substring(from, to)))
                                .matches(entry))
                        .as(line.substring(from, to))
                        .isTrue();
            }
        }
    }

    @Test
    void aQuotedValueIsOnlyEverAValue() {
        qt().withFixedSeed(4)
                .forAll(strings().ascii().ofLengthBetween(0, 12))
                .check(tag ->
                        LogQuery.parse("tag=:" + QueryLexer.quote(tag)).matches(LogEntries.of(Level.INFO, tag, "")));
    }

    @Test
    void theFastSearchAgreesWithThePlainOne() {
        var letters = arbitrary().pick("a", "A", "b", "@", "`", " ", "é", "\0");
        qt().withFixedSeed(4)
                .withExamples(3000)
                .forAll(
                        lists().of(letters).ofSizeBetween(0, 40).map(parts -> String.join("", parts)),
                        lists().of(letters).ofSizeBetween(1, 4).map(parts -> String.join("", parts)))
                .check((text, word) -> {
                    byte[] padded = (word + text + word).getBytes(UTF_8);
                    int margin = word.getBytes(UTF_8).length;
                    return new Substring(word).isIn(padded, margin, padded.length - margin)
                            == text.toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT));
                });
    }

    @ParameterizedTest
    @CsvSource({
        "5m, 2026-03-25T11:55",
        "9:15, 2026-03-25T09:15",
        "03-24 09:15:02.123, 2026-03-24T09:15:02.123",
        "12-31 23:59, 2025-12-31T23:59",
        "2025-01-02, 2025-01-02T00:00",
        "2026-03-25T09:00:00Z, 2026-03-25T11:00",
        "1774429200.5, 2026-03-25T11:00:00.5"
    })
    void readsTimesOnTheDevicesClock(String typed, LocalDateTime expected) {
        assertThat(TimeText.deviceTime(typed, OffsetDateTime.parse("2026-03-25T12:00+02:00")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "yesterday", "25:00", "02-30 10:00", "12"})
    void refusesWhatIsNoTime(String typed) {
        assertFails(ErrorCode.ARGS_INVALID, () -> TimeText.deviceTime(typed, OffsetDateTime.parse("2026-03-25T12:00Z")))
                .contains("5m");
    }
}
