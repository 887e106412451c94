package dev.pitwall.repro.explore;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.crash.Crash;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.logcat.stack.StackFrame;
import dev.pitwall.repro.screen.Words;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The words of a report and of a stack that could name a part of an app. */
public final class ReportKeywords {
    private static final Set<String> COMMON = stems("""
            a about after afterwards again all also always an and android any app application are as at back be because
            been before being both bug but button by can cannot click com could did do does doing during each either error even ever
            every exception fail failure feature few first for from get give go going got had happen has have head hit how i if in into is it its
            just keep like make may me menu more much my new no not now of off often on once one only open or other our out
            over page press randomly really report same screen say second see seem several should so some something
            sometimes soon still such suddenly tap than that the their them then there these they thing this time to too
            touch tried try turn twice two three under unit until up upon us use used user using very was we went were what when whenever where
            which while who whole why will with without work would you your around occasionally intermittently
            crash close die died dead disappear exit force kill quit stop stopped vanish abort unexpectedly
            freeze froze frozen hang hung anr respond unresponsive stuck
            activity fragment view impl lambda invoke run handle handler listener java kt kotlin main init access
            """);
    private static final Pattern HANG = Pattern.compile(
            "(?i)\\b(anr|freez\\w+|froze\\w*|hangs?|hung|unresponsive|stuck|(not|stops?|stopped) responding)\\b");
    private static final Pattern DEATH =
            Pattern.compile("(?i)\\b(crash\\w*|dies|died|closes|quits|exits|exception|sig[a-z]{3,4})\\b");
    private static final Pattern QUOTED = Pattern.compile("[\"“]([^\"”]{1,80})[\"”]");
    private static final Pattern PACKAGE_OR_PARAMETERS = Pattern.compile("^(?:[a-z]\\w*+\\.)++|\\(.*");
    private static final int FRAMES_READ = 6;
    private static final int MIN_SHARED_START = 5;

    private final String report;
    private final Set<String> mentioned;
    private final Set<String> wanted;
    private final Set<String> seen = new HashSet<>();

    public ReportKeywords(PackageName app, String report, @Nullable Crash crash) {
        this.report = report;
        this.mentioned = stems(report + "\n" + (crash == null ? "" : namesIn(crash)));
        this.wanted = new HashSet<>(mentioned);
        wanted.removeAll(COMMON);
        // The app's own name is on every screen and in every stack.
        wanted.removeAll(stems(app.value()));
    }

    /** How well a label fits: 0 if not at all, 1 for a word that is all of it, and more for more words. */
    double match(String label) {
        return label.lines()
                .mapToDouble(line -> {
                    Set<String> words = stems(line);
                    int shared = matched(words).size();
                    return (double) shared * shared / Math.max(1, Math.min(words.size(), shared + 2));
                })
                .max()
                .orElse(0);
    }

    /** Notes which of the report's words the app turns out to use. */
    void noteSeen(String screenText) {
        seen.addAll(matched(stems(screenText)));
    }

    /** The share of the report's words that no screen has shown yet. */
    double unseenShare() {
        return wanted.isEmpty() ? 0 : 1 - (double) seen.size() / wanted.size();
    }

    boolean mention(String anyOf) {
        return !Collections.disjoint(mentioned, stems(anyOf));
    }

    boolean sayIntermittent() {
        return mention("sometimes occasionally intermittent intermittently randomly flaky rarely sporadic");
    }

    List<String> quotations() {
        return QUOTED.matcher(report)
                .results()
                .map(match -> match.group(1))
                .limit(3)
                .toList();
    }

    /**
     * Whether the report could be about this crash: it is of the kind reported, and has to do with at least half of
     * the report's words that mean anything in this app.
     *
     * @param context the screen and the control at which it happened
     * @param before the labels of what was done earlier, which count for half
     */
    public boolean describe(Crash crash, String context, String before) {
        boolean hang = crash.kind() == Crash.Kind.ANR || crash.kind() == Crash.Kind.WATCHDOG;
        boolean saysHang = HANG.matcher(report).find();
        if (saysHang != DEATH.matcher(report).find() && saysHang != hang) {
            return false;
        }
        Set<String> direct = matched(stems(
                namesIn(crash) + "\n" + crash.cause() + "\n" + crash.kind().label() + "\n" + context));
        Set<String> earlier = matched(stems(before));
        earlier.removeAll(direct);
        Set<String> meaningful = new HashSet<>(seen);
        meaningful.addAll(direct);
        return wanted.isEmpty() || (!direct.isEmpty() && 2 * direct.size() + earlier.size() >= meaningful.size());
    }

    private Set<String> matched(Set<String> words) {
        return wanted.stream()
                .filter(keyword -> words.stream().anyMatch(word -> alike(keyword, word)))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static boolean alike(String keyword, String word) {
        String shorter = keyword.length() < word.length() ? keyword : word;
        String longer = keyword.length() < word.length() ? word : keyword;
        // Chinese and Japanese put no spaces between words, and Korean joins particles to them.
        boolean unspaced = shorter.length() > 1 && shorter.charAt(0) >= '\u3040';
        return unspaced
                ? longer.contains(shorter)
                : longer.equals(shorter) || (shorter.length() >= MIN_SHARED_START && longer.startsWith(shorter));
    }

    /** The message, and the classes and methods of the app's own topmost frames. */
    private static String namesIn(Crash crash) {
        return StackFrame.allIn(crash.stack())
                .filter(frame -> frame.inApp()
                        && (frame.module() == null || frame.module().startsWith("/data/")))
                .limit(FRAMES_READ)
                .map(frame -> PACKAGE_OR_PARAMETERS
                        .matcher(requireNonNullElse(frame.function(), ""))
                        .replaceAll(""))
                .collect(Collectors.joining("\n", requireNonNullElse(crash.message(), "") + "\n", ""));
    }

    private static Set<String> stems(String text) {
        return Words.of(text).stream()
                .filter(word -> word.length() > 1)
                .map(ReportKeywords::stem)
                .collect(Collectors.toSet());
    }

    /** Rough on purpose: "saving", "saved" and "saves" need only come out the same as "save". */
    private static String stem(String word) {
        String stem = word;
        for (String ending : List.of("s", "ing", "ed", "e", "y", "i")) {
            if (stem.endsWith(ending) && stem.length() - ending.length() >= 3) {
                stem = stem.substring(0, stem.length() - ending.length());
            }
        }
        int last = stem.length() - 1;
        return last > 2 && stem.charAt(last) == stem.charAt(last - 1)
                ? stem.substring(0, last)
                : stem.replace("our", "or");
    }
}
