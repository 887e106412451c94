package dev.pitwall.recorder.storage;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.mirror.picture.Capture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** The stored form of each track. */
public final class TrackCodec {
    /** A capture's kind is stored as its place in this list. */
    private static final List<Capture.Kind> KINDS =
            List.of(Capture.Kind.KEY_FRAME, Capture.Kind.DELTA_FRAME, Capture.Kind.SCREENSHOT);

    private static final int HEADER_BYTES = Byte.BYTES + Long.BYTES + Integer.BYTES;

    /** A record is stored as its components, without the answers of methods such as {@code isPerson}. */
    private static final ObjectMapper STORED =
            Json.MAPPER.copy().setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE);

    private TrackCodec() {}

    /** Each as its kind, time, length and data. They are compressed already. */
    public static byte[] ofCaptures(List<Capture> captures) {
        ByteBuffer block = ByteBuffer.allocate(captures.stream()
                .mapToInt(capture -> HEADER_BYTES + capture.data().length)
                .sum());
        for (Capture capture : captures) {
            block.put((byte) KINDS.indexOf(capture.kind()))
                    .putLong(capture.time().toEpochMilli());
            block.putInt(capture.data().length).put(capture.data());
        }
        return block.array();
    }

    public static List<Capture> captures(byte[] stored) {
        List<Capture> captures = new ArrayList<>();
        try {
            for (ByteBuffer block = ByteBuffer.wrap(stored); block.hasRemaining(); ) {
                Capture.Kind kind = KINDS.get(block.get());
                Instant time = Instant.ofEpochMilli(block.getLong());
                byte[] data = new byte[Objects.checkIndex(block.getInt(), stored.length)];
                block.get(data);
                captures.add(new Capture(kind, time, data));
            }
        } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
            throw damaged(e);
        }
        return captures;
    }

    /** Deflated JSON. */
    public static byte[] ofJson(Object value) {
        ByteArrayOutputStream block = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(block)) {
            STORED.writeValue(out, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return block.toByteArray();
    }

    public static <T> T json(byte[] stored, Class<T> type) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(stored))) {
            return STORED.readValue(in, type);
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private static PitwallException damaged(Exception cause) {
        return new PitwallException(
                ErrorCode.DATABASE_DAMAGED,
                "This part of the recording is damaged on disk. Check the disk, and choose another time or restore a backup.",
                cause);
    }
}
