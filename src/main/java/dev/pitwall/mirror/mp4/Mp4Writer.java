package dev.pitwall.mirror.mp4;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.pitwall.core.PitwallException;
import dev.pitwall.mirror.h264.NalUnit;
import dev.pitwall.mirror.picture.Capture;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes H.264 so that the file plays at every moment. Each frame goes out at once as a fragment with its own index,
 * and its duration is corrected in place for as long as the screen stays still. Finishing appends one index and
 * relabels the fragments as plain data, which makes an ordinary MP4 that every player can seek in.
 *
 * <p>FFmpeg's muxer (8.1, with {@code hybrid_fragmented}) never goes back to correct a duration. Left alone it holds
 * each frame until the next, so a killed file lacks the last one, which on a frozen screen is the one that matters.
 * Made to flush each frame, it plays each at the time of the one before.
 */
final class Mp4Writer implements AutoCloseable {
    private static final Box FILE_TYPE = Box.of("ftyp").text("isom").ints(512).text("isomiso6avc1mp41");
    /** Room for the header of a data box of any length. */
    private static final Box PLACEHOLDER = Box.of("free").zeros(Long.BYTES);

    private static final int OFFSETS_FROM_FRAGMENT = 0x020000;
    private static final int HAS_OFFSET_DURATION_SIZE_AND_FLAGS = 0x000701;
    private static final int KEY_FRAME_FLAGS = 0x02000000;
    private static final int DELTA_FRAME_FLAGS = 0x01010000;

    /** Times are milliseconds in an {@code int}. */
    private static final Duration MAX_LENGTH = Duration.ofDays(24);

    // Not a FileChannel, which an interrupt would close.
    private final RandomAccessFile file;
    private final Instant start;
    private final MovieIndex index;
    private @Nullable Encoding firstEncoding;
    /** How much at the front is there only because the first frame shown builds on it. */
    private int hidden;

    private long length;
    private long lastDurationAt;

    Mp4Writer(Path path, Instant start, MovieIndex index) throws IOException {
        this.file = new RandomAccessFile(path.toFile(), "rw");
        this.start = start;
        this.index = index;
    }

    int frames() {
        return index.frames();
    }

    void write(Capture frame) throws IOException {
        Optional<Encoding> encoding = frame.standsAlone() ? Encoding.of(frame.data()) : Optional.empty();
        if (firstEncoding == null) {
            if (encoding.isEmpty()) {
                return;
            }
            firstEncoding = encoding.get();
            file.setLength(0);
            append(FILE_TYPE, PLACEHOLDER, MovieIndex.forFragments(firstEncoding, 0));
        }
        int time = index.frames() == 0 ? 0 : holdUntil(frame.time());
        // Once something has been shown, an early frame means only that the host's clock has stepped back.
        if (time > 0 && index.lastTime() == hidden && !frame.time().isAfter(start)) {
            hidden = time;
            overwrite(
                    FILE_TYPE.size() + PLACEHOLDER.size(), Box.bytesOf(MovieIndex.forFragments(firstEncoding, hidden)));
        }
        Box data = Box.of("mdat");
        NalUnit.split(frame.data()).forEach(unit -> data.ints(unit.length()).raw(unit.bytes()));
        int size = data.size() - Box.HEADER_BYTES;
        int dataOffset = fragment(time, 0, size, false).size() + Box.HEADER_BYTES;
        append(fragment(time, dataOffset, size, encoding.isPresent()), data);
        // The fragment ends in its duration, size and flags.
        lastDurationAt = length - data.size() - 3 * Integer.BYTES;
        index.add(time, length - size, size, encoding.orElse(null));
    }

    /** Lets the last frame last until {@code moment}, and returns that as a time in the file. */
    int holdUntil(Instant moment) throws IOException {
        Duration elapsed = Duration.between(start, moment);
        if (elapsed.compareTo(MAX_LENGTH) > 0) {
            throw PitwallException.unsupported("The video has reached the limit of " + MAX_LENGTH.toDays()
                    + " days, and plays up to there. Start another recording.");
        }
        int time = (int) Math.max(index.lastTime() + 1, hidden + elapsed.toMillis());
        if (index.frames() > 0) {
            overwrite(
                    lastDurationAt,
                    ByteBuffer.allocate(Integer.BYTES)
                            .putInt(time - index.lastTime())
                            .array());
        }
        return time;
    }

    /** Ends the video at {@code end}, and returns how long it plays. There must be a frame. */
    Duration finish(Instant end) throws IOException {
        int time = holdUntil(end);
        if (index.isComplete()) {
            long dataLength = length - FILE_TYPE.size();
            append(index.finish(hidden, time));
            // Until this one small write, the file is still the fragmented one.
            overwrite(
                    FILE_TYPE.size(),
                    ByteBuffer.allocate(PLACEHOLDER.size())
                            .putInt(1)
                            .put("mdat".getBytes(US_ASCII))
                            .putLong(dataLength)
                            .array());
        }
        return Duration.ofMillis(time - hidden);
    }

    private Box fragment(int time, int dataOffset, int size, boolean key) {
        Box track = Box.of(
                "traf",
                Box.full("tfhd", OFFSETS_FROM_FRAGMENT).ints(MovieIndex.TRACK),
                Box.full("tfdt", 0).ints(time),
                Box.full("trun", HAS_OFFSET_DURATION_SIZE_AND_FLAGS)
                        .ints(1, dataOffset, 1, size, key ? KEY_FRAME_FLAGS : DELTA_FRAME_FLAGS));
        return Box.of("moof", Box.full("mfhd", 0).ints(index.frames() + 1), track);
    }

    private void append(Box... boxes) throws IOException {
        byte[] bytes = Box.bytesOf(boxes);
        overwrite(length, bytes);
        length += bytes.length;
    }

    private void overwrite(long position, byte[] bytes) throws IOException {
        file.seek(position);
        file.write(bytes);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
