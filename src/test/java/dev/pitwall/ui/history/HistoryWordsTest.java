package dev.pitwall.ui.history;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.core.Risk;
import dev.pitwall.device.input.Point;
import dev.pitwall.journal.JournalEntry;
import dev.pitwall.tools.Catalogue;
import dev.pitwall.tools.input.TouchTools;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryWordsTest {
    @Test
    void argumentsAtTheirDefaultsAreLeftOut() {
        JsonNode args = Json.tree(TouchTools.Tap.at(new Point(0, 7), 0));
        JournalEntry tap = new JournalEntry(
                Instant.EPOCH, "unit", Caller.WINDOW, new Invocation("tap", args), Risk.ACT, Duration.ZERO, null, null);

        assertThat(HistoryWords.arguments(tap, new Catalogue(TouchTools.all()))).isEqualTo("x 0  y 7");
        assertThat(HistoryWords.arguments(tap, new Catalogue(List.of()))).contains("display 0");
    }
}
