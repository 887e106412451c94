package dev.pitwall.device.media;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.DeviceLink;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.apps.Intent;
import dev.pitwall.device.apps.Intents;
import dev.pitwall.device.files.MediaStore;
import dev.pitwall.device.files.MediaStore.Item;
import dev.pitwall.device.files.MediaStore.Shelf;
import java.time.Duration;

/** Works the device's own camera app with the shutter key, and looks in the media store for what it saved. */
public final class Camera {
    /** A camera app draws its first frame before its preview runs, and says nothing when it does. */
    private static final Duration WARM_UP = Duration.ofSeconds(1);

    private static final Duration SAVING = Duration.ofSeconds(8);
    private static final Duration POLL = Duration.ofMillis(300);
    private static final int KEYCODE_CAMERA = 27;

    private final DeviceLink link;
    private final MediaStore store;

    public Camera(DeviceLink link) {
        this.link = link;
        this.store = new MediaStore(link);
    }

    /** Gives the picture's path on the device. */
    public String takePhoto(int user, Scope scope) {
        open("android.media.action.STILL_IMAGE_CAMERA", user, scope);
        return shootAndFind(Shelf.IMAGES, user, scope);
    }

    public void startVideo(int user, Scope scope) {
        open("android.media.action.VIDEO_CAMERA", user, scope);
        pressShutter(scope);
    }

    /** Gives the video's path on the device. */
    public String stopVideo(int user, Scope scope) {
        return shootAndFind(Shelf.VIDEOS, user, scope);
    }

    private void open(String action, int user, Scope scope) {
        try {
            new Intents(link).send(Intent.Kind.ACTIVITY, Intent.ofAction(action), user, null, scope);
        } catch (PitwallException e) {
            throw e.getMessage().contains("unable to resolve")
                    ? new PitwallException(ErrorCode.UNSUPPORTED, "The device has no camera app. Install one first.", e)
                    : e;
        }
        scope.sleep(WARM_UP);
    }

    private String shootAndFind(Shelf shelf, int user, Scope scope) {
        long before = store.newest(shelf, user, scope).map(Item::id).orElse(-1L);
        pressShutter(scope);
        return scope.poll(SAVING, POLL, () -> store.newest(shelf, user, scope).filter(item -> item.id() > before))
                .orElseThrow(
                        () -> PitwallException.refused(
                                "The shutter key was pressed, and nothing new was saved. Take a screenshot to see what the camera app shows."))
                .path();
    }

    private void pressShutter(Scope scope) {
        link.run(Command.of("input", "keyevent", KEYCODE_CAMERA), scope).orThrow();
    }
}
