package dev.pitwall.demo.generated;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Draws an app's screens and its bug from a seed. */
final class Generator {
    private static final int SCREENS = 12;
    private static final int MAX_DEPTH = 3;
    private static final int MAX_LINKS = 4;
    private static final List<String> EXCEPTIONS = List.of(
            "java.lang.NullPointerException: Attempt to invoke interface method 'int java.util.List.size()' on a null object reference",
            "java.lang.IllegalStateException: Session is already closed",
            "java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0",
            "java.lang.ArithmeticException: divide by zero",
            "java.lang.NumberFormatException: For input string: \"\"");

    private final Random random;

    Generator(long seed) {
        // Random's first draws from neighbouring seeds are nearly alike, so the seed is mixed first.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    List<Screen> screens() {
        List<Feature> features = shuffled(Feature.ALL).subList(0, SCREENS);
        List<Integer> parents = new ArrayList<>(List.of(-1));
        while (parents.size() < SCREENS) {
            int parent = parents.size() <= 3 ? 0 : random.nextInt(parents.size());
            if (depth(parent, parents) < MAX_DEPTH && Collections.frequency(parents, parent) < MAX_LINKS) {
                parents.add(parent);
            }
        }
        return IntStream.range(0, SCREENS)
                .mapToObj(index -> screen(index, features, parents))
                .toList();
    }

    /** Each length from two to six taps is as likely as another. */
    Bug bug(List<Screen> screens) {
        int length = 2 + random.nextInt(5);
        String exception = pick(EXCEPTIONS);
        List<Bug.Place> actions = places(screens, Screen.Action.class::isInstance);
        List<Bug.Place> settings = places(screens, Screen::changesState);
        while (true) {
            Bug.Place trigger = pick(actions);
            List<Bug.Place> others =
                    settings.stream().filter(place -> !place.equals(trigger)).toList();
            var bug = new Bug(
                    trigger, List.copyOf(shuffled(others).subList(0, random.nextInt(3) == 0 ? 2 : 1)), exception);
            if (bug.shortestTaps(screens).size() == length) {
                return bug;
            }
        }
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Every screen has an action and a switch, so a bug of every length exists. */
    private Screen screen(int index, List<Feature> features, List<Integer> parents) {
        Feature feature = features.get(index);
        List<Screen.Control> controls = new ArrayList<>();
        for (int child = 0; child < SCREENS; child++) {
            if (parents.get(child) == index) {
                controls.add(new Screen.Link(features.get(child).title(), child));
            }
        }
        int count = Math.max(controls.size() + 2, 4 + random.nextInt(5));
        if (count - controls.size() > 6 || (count - controls.size() >= 4 && random.nextBoolean())) {
            feature.options()
                    .forEach(label -> controls.add(new Screen.Option(
                            label, label.equals(feature.options().get(0)))));
        }
        int left = count - controls.size();
        int switches = (left + random.nextInt(2)) / 2;
        shuffled(feature.switches())
                .subList(0, switches)
                .forEach(label -> controls.add(new Screen.Switch(label, random.nextInt(4) == 0)));
        shuffled(feature.actions())
                .subList(0, left - switches)
                .forEach(label -> controls.add(new Screen.Action(label)));
        return new Screen(feature.title(), parents.get(index), List.copyOf(controls));
    }

    private <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    private static List<Bug.Place> places(List<Screen> screens, Predicate<Screen.Control> wanted) {
        return IntStream.range(0, screens.size())
                .boxed()
                .flatMap(index -> screens.get(index).controls().stream()
                        .filter(wanted)
                        .map(control -> new Bug.Place(index, control.label())))
                .toList();
    }

    private static int depth(int screen, List<Integer> parents) {
        return screen == 0 ? 0 : 1 + depth(parents.get(screen), parents);
    }
}
