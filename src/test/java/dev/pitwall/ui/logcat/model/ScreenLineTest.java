package dev.pitwall.ui.logcat.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.logcat.Level;
import dev.pitwall.logcat.view.VisibleRows;
import dev.pitwall.testing.LogEntries;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScreenLineTest {
    private static List<String> lines(boolean following, ScreenLine.Room room, String... messages) {
        List<VisibleRows.Row> rows = IntStream.range(0, messages.length)
                .mapToObj(i -> new VisibleRows.Row(i, LogEntries.of(Level.INFO, "Tag", messages[i]), 0, true))
                .toList();
        VisibleRows.Counts counts = new VisibleRows.Counts(rows.size(), rows.size(), rows.size(), 0, 0, false, 0, 0);
        return ScreenLine.of(new VisibleRows(rows, 0, following, 0, counts, 1), room).stream()
                .map(line -> line.text() + (line.hiddenLines() == 0 ? "" : " +" + line.hiddenLines()))
                .toList();
    }

    @Test
    void aTraceFoldsAtItsFirstFrame() {
        String trace = "boom\njava.lang.Error\n\tat a.B.c(B.java:1)\n\tat a.B.d(B.java:2)";

        assertThat(lines(false, new ScreenLine.Room(80, 9, false, true), trace))
                .containsExactly("boom", "java.lang.Error +2");
        assertThat(lines(false, new ScreenLine.Room(80, 9, false, false), trace))
                .hasSize(4);
    }

    @Test
    void wrapsAtSpacesAndNeverInsideACharacter() {
        assertThat(lines(false, new ScreenLine.Room(10, 9, true, true), "connection to the tuner", "123456789🚗x"))
                .containsExactly("connection", " to the ", "tuner", "123456789", "🚗x");
    }

    @Test
    void followingShowsTheLastLineWhateverTheHeightsAbove() {
        assertThat(lines(true, new ScreenLine.Room(80, 3, false, true), "a", "b\nc", "d\n\033e"))
                .containsExactly("c", "d", "\\x1be");
    }
}
