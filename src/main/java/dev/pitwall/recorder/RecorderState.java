package dev.pitwall.recorder;

import org.jspecify.annotations.Nullable;

/** What the flight recorder is doing about one device. */
public sealed interface RecorderState {
    /** Switched off in Settings, or not asked to record this device. */
    record Off() implements RecorderState {}

    /** About to record. */
    record Starting() implements RecorderState {}

    /** {@code whyNoTouches} is absent while touches on the unit's own screen are recorded too. */
    record Recording(@Nullable String whyNoTouches) implements RecorderState {}

    /** Another Pitwall is recording it into the same database. */
    record Elsewhere() implements RecorderState {}

    /** The last write failed. It keeps trying. */
    record Failed(String reason) implements RecorderState {}
}
