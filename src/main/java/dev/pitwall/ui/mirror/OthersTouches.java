package dev.pitwall.ui.mirror;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Caller;
import dev.pitwall.device.input.Point;
import dev.pitwall.journal.Journal;
import dev.pitwall.journal.JournalEntry;
import dev.pitwall.ui.mirror.view.TouchMarks;
import dev.pitwall.ui.shell.Workbench;
import java.util.ArrayList;
import java.util.List;

/** Shows the touches of every other driver, in this process or another, as the journal learns of them. */
final class OthersTouches {
    private static final int MAX_ENTRIES_AT_ONCE = 20;

    private OthersTouches() {}

    static void show(Workbench workbench, Journal journal, MirrorPane pane) {
        workbench
                .database()
                .follow(
                        journal.tail(MAX_ENTRIES_AT_ONCE),
                        calls -> calls.stream()
                                .filter(entry ->
                                        entry.acted() && !entry.caller().equals(Caller.WINDOW))
                                .forEach(entry -> draw(entry, pane)),
                        locked -> {});
    }

    private static void draw(JournalEntry entry, MirrorPane pane) {
        List<Point> path = pathOf(entry);
        pane.view(entry.args().path("display").asInt())
                .filter(view -> !path.isEmpty() && view.feed().device().key().equals(entry.device()))
                .ifPresent(view -> view.letterbox().ifPresent(box -> {
                    TouchMarks.Mark mark = view.marks().press(entry.caller(), box.toPane(path.get(0)));
                    path.forEach(point -> mark.moveTo(box.toPane(point)));
                    mark.lift();
                }));
    }

    private static List<Point> pathOf(JournalEntry entry) {
        List<Point> path = new ArrayList<>();
        JsonNode touched = requireNonNullElse(entry.result(), entry.args());
        if (entry.args().has("x1")) {
            path.add(point(entry.args(), "1"));
            entry.args().path("path").forEach(via -> path.add(point(via, "")));
            path.add(point(entry.args(), "2"));
        } else if (touched.has("x")) {
            path.add(point(touched, ""));
        }
        return path;
    }

    private static Point point(JsonNode fields, String suffix) {
        return new Point(
                fields.path("x" + suffix).asInt(), fields.path("y" + suffix).asInt());
    }
}
