package dev.pitwall.demo.video;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.demo.os.Users;
import dev.pitwall.demo.window.Display;
import dev.pitwall.demo.window.WindowManager;
import dev.pitwall.demo.window.app.Key;
import dev.pitwall.demo.window.app.SystemUi;
import dev.pitwall.demo.window.input.KeyCodes;
import dev.pitwall.demo.window.input.Keypad;
import dev.pitwall.demo.window.input.Touchscreen;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads scrcpy's control messages and carries them out. */
final class ScrcpyControl {
    /** Where the messages go. */
    record Inputs(WindowManager windows, Touchscreen touchscreen, Keypad keypad) {}

    private record Point(double x, double y) {}

    private static final int KEY = 0;
    private static final int TEXT = 1;
    private static final int TOUCH = 2;
    private static final int SCROLL = 3;
    private static final int BACK_OR_SCREEN_ON = 4;
    private static final int EXPAND_NOTIFICATIONS = 5;
    private static final int EXPAND_SETTINGS = 6;
    private static final int COLLAPSE_PANELS = 7;
    private static final int GET_CLIPBOARD = 8;
    private static final int SET_CLIPBOARD = 9;
    private static final int SET_DISPLAY_POWER = 10;
    private static final int ROTATE = 11;
    private static final int RESET_VIDEO = 17;

    private static final int REPLY_CLIPBOARD = 0;
    private static final int REPLY_ACKNOWLEDGE = 1;
    private static final int KEY_DOWN = 0;
    private static final int META_SHIFT = 0x1;
    private static final int MAX_TEXT = 1 << 18;

    private final Inputs inputs;
    private final ScrcpyOptions options;
    private final Display display;
    private final Runnable resetVideo;

    ScrcpyControl(Inputs inputs, ScrcpyOptions options, Display display, Runnable resetVideo) {
        this.inputs = inputs;
        this.options = options;
        this.display = display;
        this.resetVideo = resetVideo;
    }

    void serve(InputStream messages, OutputStream replies) throws IOException {
        var in = new DataInputStream(messages);
        var out = new DataOutputStream(replies);
        for (int type = in.read(); type >= 0; type = in.read()) {
            switch (type) {
                case KEY -> key(in);
                case TEXT -> inputs.keypad().type(display, typable(readText(in)));
                case TOUCH -> touch(in);
                case SCROLL -> scroll(in);
                case BACK_OR_SCREEN_ON -> backOrScreenOn(in.readUnsignedByte());
                case EXPAND_NOTIFICATIONS -> show(SystemUi.Panel.NOTIFICATIONS);
                case EXPAND_SETTINGS -> show(SystemUi.Panel.QUICK_SETTINGS);
                case COLLAPSE_PANELS -> show(SystemUi.Panel.NONE);
                case GET_CLIPBOARD -> getClipboard(in, out);
                case SET_CLIPBOARD -> setClipboard(in, out);
                // This switches only the panel's light, which no capture sees.
                case SET_DISPLAY_POWER -> in.skipNBytes(1);
                case ROTATE -> display.setRotation((display.rotation() & 1) ^ 1);
                case RESET_VIDEO -> resetVideo.run();
                default -> throw new IOException("Unknown event type: " + type);
            }
        }
    }

    private void key(DataInputStream in) throws IOException {
        int action = in.readUnsignedByte();
        int code = in.readInt();
        in.skipNBytes(Integer.BYTES); // The repeat count.
        int meta = in.readInt();
        if (action == KEY_DOWN) {
            inputs.keypad().press(display, code, (meta & META_SHIFT) != 0, false);
        }
    }

    private void touch(DataInputStream in) throws IOException {
        int action = in.readUnsignedByte();
        in.skipNBytes(Long.BYTES); // The pointer: the unit follows only one.
        Optional<Point> point = readPosition(in);
        in.skipNBytes(Short.BYTES + 2 * Integer.BYTES); // Pressure and buttons.
        Touchscreen.Action[] actions = Touchscreen.Action.values();
        if (point.isPresent() && action < actions.length) {
            inputs.touchscreen()
                    .touch(
                            display,
                            actions[action],
                            point.get().x(),
                            point.get().y());
        }
    }

    private void scroll(DataInputStream in) throws IOException {
        Optional<Point> point = readPosition(in);
        in.skipNBytes(Short.BYTES); // Nothing scrolls sideways.
        double clicks = in.readShort() / 32768.0 * options.scrollRange();
        in.skipNBytes(Integer.BYTES);
        point.ifPresent(at -> inputs.touchscreen().scroll(display, at.x(), at.y(), clicks));
    }

    private void backOrScreenOn(int action) {
        if (action == KEY_DOWN) {
            inputs.keypad()
                    .press(display, (inputs.windows().isScreenOn() ? Key.BACK : Key.WAKEUP).code(), false, false);
        }
    }

    private void show(SystemUi.Panel panel) {
        inputs.windows().change(activities -> activities.showPanel(panel));
    }

    private void getClipboard(DataInputStream in, DataOutputStream out) throws IOException {
        in.skipNBytes(1);
        byte[] text = inputs.keypad().clipboard(Users.SYSTEM).getBytes(UTF_8);
        out.writeByte(REPLY_CLIPBOARD);
        out.writeInt(text.length);
        out.write(text);
        out.flush();
    }

    private void setClipboard(DataInputStream in, DataOutputStream out) throws IOException {
        long sequence = in.readLong();
        boolean paste = in.readBoolean();
        // The shell belongs to the system user, whoever is on the screen.
        inputs.keypad().setClipboard(Users.SYSTEM, readText(in));
        if (paste) {
            inputs.keypad().press(display, Key.PASTE.code(), false, false);
        }
        if (sequence != 0) {
            out.writeByte(REPLY_ACKNOWLEDGE);
            out.writeLong(sequence);
            out.flush();
        }
    }

    /** In the display's pixels. Empty if the client measured against any size but the video's present one. */
    private Optional<Point> readPosition(DataInputStream in) throws IOException {
        double x = in.readInt();
        double y = in.readInt();
        var claimed = new Display.Size(in.readUnsignedShort(), in.readUnsignedShort());
        Display.Size shown = display.size();
        return claimed.equals(options.wants("video") ? options.videoSize(shown) : shown)
                ? Optional.of(new Point(x * shown.width() / claimed.width(), y * shown.height() / claimed.height()))
                : Optional.empty();
    }

    private static String readText(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > MAX_TEXT) {
            throw new IOException("Text of " + length + " bytes");
        }
        return new String(in.readNBytes(length), UTF_8);
    }

    /** The server skips what it cannot make key events for. */
    private static String typable(String text) {
        return text.codePoints()
                .filter(KeyCodes::isTypable)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
