package dev.pitwall.repro.evidence;

import dev.pitwall.core.Excerpts;
import dev.pitwall.repro.script.StepDescriptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A bug as Markdown, short enough for any tracker's description field. */
final class Ticket {
    private static final int MAX_LINES = 30;
    private static final int MAX_LINE_LENGTH = 300;

    /** What would make a link, a mention, a tag, a cell or emphasis. */
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*\\[\\]<>|~#@&!]|(?<![\\p{Alnum}])_|_(?![\\p{Alnum}])");

    private Ticket() {}

    static String of(BugSummary bugSummary) {
        List<String> parts =
                new ArrayList<>(List.of("## " + plain(bugSummary.title()), plain(bugSummary.summary()), "### Steps"));
        if (!bugSummary.setup().isEmpty()) {
            parts.add("First: " + plain(String.join("; ", bugSummary.setup())) + ".");
        }
        parts.add(lines(
                StepDescriptions.numbered(bugSummary.script().steps()).stream().map(Ticket::plain)));
        Optional.ofNullable(bugSummary.expectation())
                .ifPresent(expectation -> parts.add("It shows as " + plain(expectation) + "."));
        parts.add("### Device and build");
        parts.add(lines(bugSummary.facts().stream().map(fact -> "- **" + fact.name() + ":** " + plain(fact.value()))));
        String stack = bugSummary.stack();
        if (stack != null) {
            parts.addAll(List.of("### Stack", fenced(stack.lines().toList())));
        } else if (!bugSummary.excerpt().isEmpty()) {
            List<String> log = bugSummary.excerpt().stream()
                    .flatMap(line -> line.text().lines())
                    .toList();
            parts.addAll(List.of("### Log", fenced(log.subList(Math.max(0, log.size() - MAX_LINES), log.size()))));
        }
        if (!bugSummary.notes().isEmpty()) {
            parts.addAll(List.of("### Notes", lines(bugSummary.notes().stream().map(note -> "- " + plain(note)))));
        }
        parts.add("To replay the evidence bundle: `pitwall replay BUNDLE.zip`\n");
        return parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining("\n\n"));
    }

    private static String plain(String text) {
        return MARKUP.matcher(text.replaceAll("\\s+", " ")).replaceAll("\\\\$0");
    }

    /** The fence is longer than any run of backticks inside it. */
    private static String fenced(List<String> all) {
        String text = lines(all.stream().limit(MAX_LINES).map(line -> Excerpts.clip(line, MAX_LINE_LENGTH)))
                + (all.size() > MAX_LINES ? "\n… " + (all.size() - MAX_LINES) + " more lines" : "");
        int longest = Pattern.compile("`+")
                .matcher(text)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return fence + "\n" + text + "\n" + fence;
    }

    private static String lines(Stream<String> lines) {
        return lines.collect(Collectors.joining("\n"));
    }
}
