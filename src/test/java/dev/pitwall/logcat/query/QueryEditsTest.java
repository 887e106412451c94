package dev.pitwall.logcat.query;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryEditsTest {
    @Test
    void aMenuChangesItsOwnTermAndLeavesTheRest() {
        String query = "lost tag:a -tag:b (tag:c | x) tag:d & y level:w";

        assertThat(QueryEdits.only(query, QueryKey.TAG, "Car Audio"))
                .isEqualTo("lost -tag:b (tag:c | x) tag:d & y level:w tag=:\"Car Audio\"");
        assertThat(QueryEdits.valueOf(query, QueryKey.LEVEL)).contains("w");
        assertThat(QueryEdits.only("", QueryKey.PACKAGE, "mine")).isEqualTo("package:mine");
        assertThat(QueryEdits.excluding("lost ", QueryKey.PID, "7")).isEqualTo("lost -pid:7");
    }

    @Test
    void whatIsStillBeingTypedIsLeftOut() {
        String query = "lost level:wa";
        assertThat(QueryEdits.withoutMistake(query, LogQuery.check(query).orElseThrow()))
                .isEqualTo("lost");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x -ta|-tag:",
                "level:e|error,verbose,debug",
                "tag:aud|Audio,\"Car Audio\"",
                "package:m|mine",
                "lost|",
                "tag~:aud|"
            })
    void completes(String typed, String expected) {
        List<Completion> offered = Completion.at(
                typed, typed.length(), key -> key == QueryKey.TAG ? List.of("Car Audio", "Audio", "Radio") : List.of());
        assertThat(offered.stream().map(completion -> completion.text().strip()).collect(Collectors.joining(",")))
                .isEqualTo(requireNonNullElse(expected, ""));
    }
}
