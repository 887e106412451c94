package dev.pitwall.device.metrics;

import dev.pitwall.core.PitwallException;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a device said about one thing, or why it said nothing. A value that is missing is never read as zero. */
public sealed interface Reading<T> {
    /** The device gave the value. */
    record Known<T>(T value) implements Reading<T> {}

    /** The value could not be read, so nothing is known of it. */
    record Unavailable<T>(String reason) implements Reading<T> {}

    /** The device has no such thing, as most head units have no battery. */
    record NotApplicable<T>(String reason) implements Reading<T> {}

    static <T> Reading<T> of(T value) {
        return new Known<>(value);
    }

    /** Explains output in which {@code wanted} was not found, in the device's own words where it complained. */
    static <T> Reading<T> missing(String wanted, String command, String output) {
        if (output.isBlank()) {
            return new Unavailable<>(command + " printed nothing");
        }
        if (output.startsWith("No process found for: ")) {
            return new Unavailable<>(
                    output.lines().findFirst().orElseThrow().replaceFirst(".*: ", "") + " is not running");
        }
        return new Unavailable<>(DumpFields.complaint(output)
                .map(complaint -> command + " said: " + complaint)
                .orElse(command + " gave no " + wanted + "; its output may have been cut short"));
    }

    /** Turns a failure to ask the device into a reason. */
    static <T> Reading<T> attempt(Supplier<Reading<T>> read) {
        try {
            return read.get();
        } catch (PitwallException e) {
            return new Unavailable<>(e.getMessage());
        }
    }

    default Optional<T> known() {
        return this instanceof Known<T> known ? Optional.of(known.value()) : Optional.empty();
    }

    /** Why there is no value; empty if there is one. */
    default Optional<String> whyNot() {
        if (this instanceof Unavailable<T> unavailable) {
            return Optional.of(unavailable.reason());
        }
        return this instanceof NotApplicable<T> absent ? Optional.of(absent.reason()) : Optional.empty();
    }

    default <R> Reading<R> map(Function<T, R> convert) {
        return flatMap(value -> of(convert.apply(value)));
    }

    default <R> Reading<R> flatMap(Function<T, Reading<R>> convert) {
        if (this instanceof Known<T> known) {
            return convert.apply(known.value());
        }
        String reason = whyNot().orElseThrow();
        return this instanceof NotApplicable<T> ? new NotApplicable<>(reason) : new Unavailable<>(reason);
    }
}
