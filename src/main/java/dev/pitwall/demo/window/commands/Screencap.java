package dev.pitwall.demo.window.commands;

import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.files.FileError;
import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.shell.Arguments;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Invocation;
import dev.pitwall.demo.view.graphics.Picture;
import dev.pitwall.demo.window.Display;
import dev.pitwall.demo.window.WindowManager;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** {@code screencap}, which takes a physical display id. */
final class Screencap implements Command {
    private static final long CAPTURE_MILLIS = 250;
    private static final long PNG_MILLIS = 2_000;
    private static final int RGBA_8888 = 1;
    private static final int SRGB = 1;
    private static final String WARNING = """
            [Warning] Multiple displays were found, but no display id was specified! Defaulting to the first display \
            found, however this default is not guaranteed to be consistent across captures. A display id should be \
            specified.
            A display ID can be specified with the [-d display-id] option.
            See "dumpsys SurfaceFlinger --display-id" for valid display IDs.""";

    private final Android android;
    private final WindowManager windows;

    Screencap(Android android, WindowManager windows) {
        this.android = android;
        this.windows = windows;
    }

    @Override
    public int run(Invocation call) throws IOException, InterruptedException {
        var arguments = new Arguments(call);
        boolean png = false;
        String id = "";
        String path = "";
        while (arguments.hasNext()) {
            if (arguments.take("-p")) {
                png = true;
            } else if (arguments.take("-d")) {
                id = arguments.next();
            } else if (arguments.hasOption()) {
                return call.fail(1, "usage: screencap [-hp] [-d display-id] [FILENAME]");
            } else {
                path = arguments.next();
            }
        }
        if (id.isEmpty() && android.faults().has(Fault.SCREENCAP_WARNING)) {
            call.error(WARNING);
        }
        Optional<Display> display = id.isEmpty() ? Optional.of(windows.main()) : windows.physicalDisplay(id);
        if (display.isEmpty()) {
            return call.fail(1, "Failed to take screenshot. Status: -2\nCapturing failed.");
        }
        Picture picture = windows.scene(display.get()).picture();
        png |= path.endsWith(".png");
        android.waits().spend(CAPTURE_MILLIS + (png ? PNG_MILLIS : 0));
        try (OutputStream file = path.isEmpty() ? null : android.files().create(call.path(path))) {
            write(picture, png, file == null ? call.out() : file);
            return 0;
        } catch (FileError e) {
            return call.fail(1, "Error opening file: " + path + " (" + e.reason() + ")");
        }
    }

    private static void write(Picture picture, boolean png, OutputStream out) throws IOException {
        if (png) {
            out.write(picture.png());
            return;
        }
        ByteBuffer header = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
        out.write(header.putInt(picture.width())
                .putInt(picture.height())
                .putInt(RGBA_8888)
                .putInt(SRGB)
                .array());
        out.write(picture.rgba());
    }
}
