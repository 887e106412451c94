package dev.pitwall.repro.play;

import dev.pitwall.crash.Crash;
import dev.pitwall.device.elements.UiTree;
import dev.pitwall.repro.script.ScreenSize;
import dev.pitwall.repro.script.Step;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** All that playing, exploring and shortening need of a device. A method throws if the run has been ended. */
public interface Rig {
    /** Begins an attempt: undoes any vehicle state that was injected, and forgets the crashes and log lines so far. */
    void reset();

    /** The UI tree, or nothing if this screen gives none. It takes a real unit a second or two. */
    Optional<UiTree> look(int display);

    /** Makes one call as it stands; it throws {@link PitwallException} if the call fails. */
    void act(Step call);

    /** The crashes heard of since the last reset. It costs nothing, and may lag. */
    List<Crash> crashes();

    /** Whether the log line that is being watched for has been heard since the last reset. */
    boolean logged();

    /** Waits until whatever the device has already logged has been heard. */
    void catchUp();

    /** Whether this is the app under test, or the host that draws it. */
    boolean isUnderTest(String packageName);

    /** The first crash of the app or its host since the last reset. */
    default Optional<Crash> appCrash() {
        return crashes().stream().filter(crash -> isUnderTest(crash.process())).findFirst();
    }

    default boolean showsApp(UiTree tree) {
        return isUnderTest(tree.front().packageName());
    }

    ScreenSize size(int display);

    void pause(Duration time);

    /** The time since some fixed moment. */
    Duration clock();
}
