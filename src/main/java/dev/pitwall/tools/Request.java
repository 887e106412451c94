package dev.pitwall.tools;

/**
 * A tool's arguments: a record whose components carry {@link dev.pitwall.tools.schema.Arg}. Its constructor checks
 * what a schema cannot say. {@code serial} is never among them, because the session chooses the device.
 *
 * @param <R> the tool's result
 */
public interface Request<R> {
    /** False where a tool that takes {@code serial} is asked for something that this machine can do alone. */
    default boolean needsDevice() {
        return true;
    }
}
