package dev.pitwall.report;

import dev.pitwall.health.DeviceReport;
import dev.pitwall.health.HealthReport;
import dev.pitwall.health.PatrolReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report as headings, facts and tables, which both the window and the HTML export draw. */
public record ReportOutline(String title, @Nullable Badge badge, List<Fact> facts, List<Block> blocks) {
    /** How a word is coloured. The word itself always says the same. */
    public enum Tone {
        GOOD,
        WARN,
        BAD,
        MUTED;

        public String style() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A verdict. */
    public record Badge(String text, Tone tone) {}

    /** A name and its value. */
    public record Fact(String name, String value) {
        /** Empty if there is no value. */
        static Optional<Fact> of(String name, @Nullable Object value) {
            return Optional.ofNullable(value).map(known -> new Fact(name, known.toString()));
        }

        @SafeVarargs
        static List<Fact> known(Optional<Fact>... facts) {
            List<Fact> known = new ArrayList<>();
            for (Optional<Fact> fact : facts) {
                fact.ifPresent(known::add);
            }
            return List.copyOf(known);
        }
    }

    /** One value of a table. */
    public record Cell(
            String text, boolean number, @Nullable Tone tone) {
        static Cell of(@Nullable Object text) {
            return new Cell(text == null ? "" : text.toString(), false, null);
        }

        static Cell number(Object text) {
            return new Cell(text.toString(), true, null);
        }

        static Cell of(Badge badge) {
            return new Cell(badge.text(), false, badge.tone());
        }
    }

    /** One line of a table. */
    public record Line(List<Cell> cells) {
        static Line of(Cell... cells) {
            return new Line(List.of(cells));
        }
    }

    /** Text whose lines matter, such as a stack, folded away under its title. */
    public record Listing(String title, String text) {}

    /** A heading and what is under it. The first line of a table is its headings. */
    public record Block(String heading, List<String> notes, List<Line> table, List<Listing> listings) {
        static Block of(String heading, Line columns, Stream<Line> lines) {
            List<Line> table = Stream.concat(Stream.of(columns), lines).toList();
            return table.size() == 1 ? saying(heading, "None.") : new Block(heading, List.of(), table, List.of());
        }

        static Block saying(String heading, String note) {
            return new Block(heading, List.of(note), List.of(), List.of());
        }

        Block noting(List<String> more) {
            return new Block(
                    heading, Stream.concat(more.stream(), notes.stream()).toList(), table, listings);
        }

        Block listing(List<Listing> texts) {
            return new Block(heading, notes, table, texts);
        }

        public @Nullable Line columns() {
            return table.isEmpty() ? null : table.get(0);
        }

        public List<Line> rows() {
            return table.stream().skip(1).toList();
        }
    }

    public static ReportOutline of(HealthReport report) {
        return report instanceof PatrolReport patrol
                ? PatrolOutline.of(patrol)
                : DeviceOutline.of((DeviceReport) report);
    }

    public String html() {
        return HtmlPage.render(title, "report/outline.mustache", this);
    }
}
