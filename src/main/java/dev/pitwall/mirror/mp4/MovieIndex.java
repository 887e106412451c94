package dev.pitwall.mirror.mp4;

import dev.pitwall.mirror.h264.VideoSize;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where and when each frame of a file is. All times are in milliseconds. */
final class MovieIndex {
    static final int TRACK = 1;

    private static final int TICKS_A_SECOND = 1000;
    private static final int ONE = 1 << 16;
    private static final int[] UNTRANSFORMED = {ONE, 0, 0, 0, ONE, 0, 0, 0, 1 << 30};
    private static final int LANGUAGE_UNDETERMINED = 0x55C4;

    private final List<Encoding> encodings = new ArrayList<>();
    private final Table durations = new Table();
    private final Table sizes = new Table();
    private final Table offsets = new Table();
    private final Table keyFrames = new Table();
    private final Table encodingChanges = new Table();
    private final int maxFrames;
    private int frames;
    private int currentEncoding = -1;
    private int lastTime;

    /** Rows kept in the form that the file wants, which comes to 20 bytes a frame. */
    private static final class Table {
        private final ByteArrayOutputStream rows = new ByteArrayOutputStream();
        private int count;

        void add(int... row) {
            ByteBuffer bytes = ByteBuffer.allocate(row.length * Integer.BYTES);
            bytes.asIntBuffer().put(row);
            rows.writeBytes(bytes.array());
            count++;
        }

        Box into(Box box) {
            return box.ints(count).raw(rows.toByteArray());
        }
    }

    /** Frames past {@code maxFrames} are counted and not listed, so that memory stays bounded. */
    MovieIndex(int maxFrames) {
        this.maxFrames = maxFrames;
    }

    int frames() {
        return frames;
    }

    boolean isComplete() {
        return frames <= maxFrames;
    }

    int lastTime() {
        return lastTime;
    }

    /** Only a key frame has an {@code encoding}. */
    void add(int time, long offset, int size, @Nullable Encoding encoding) {
        frames++;
        if (isComplete()) {
            if (encoding != null) {
                addKeyFrame(encoding);
            }
            if (frames > 1) {
                durations.add(1, time - lastTime);
            }
            sizes.add(size);
            offsets.add((int) (offset >> 32), (int) offset);
        }
        lastTime = time;
    }

    private void addKeyFrame(Encoding encoding) {
        keyFrames.add(frames);
        if (!encodings.contains(encoding)) {
            encodings.add(encoding);
        }
        if (encodings.indexOf(encoding) != currentEncoding) {
            currentEncoding = encodings.indexOf(encoding);
            encodingChanges.add(frames, 1, currentEncoding + 1);
        }
    }

    /** The header of a file whose frames each bring their own index. Playing starts {@code hidden} into them. */
    static Box forFragments(Encoding encoding, int hidden) {
        MovieIndex empty = new MovieIndex(0);
        empty.encodings.add(encoding);
        Box defaults = Box.full("trex", 0).ints(TRACK, 1, 0, 0, 0);
        return empty.movie(hidden, 0, 0).add(Box.of("mvex", defaults));
    }

    /** The header of the finished file, which plays from {@code hidden} to {@code end}. */
    Box finish(int hidden, int end) {
        durations.add(1, end - lastTime);
        return movie(hidden, end - hidden, end);
    }

    private Box movie(int hidden, int shown, int stored) {
        VideoSize size = encodings.get(0).size();
        Box movieHeader = Box.full("mvhd", 0)
                .ints(0, 0, TICKS_A_SECOND, shown, ONE)
                .shorts(1 << 8) // volume
                .zeros(10)
                .ints(UNTRANSFORMED)
                .zeros(24)
                .ints(TRACK + 1);
        Box trackHeader = Box.full("tkhd", 3) // enabled, and in the movie
                .ints(0, 0, TRACK, 0, shown)
                .zeros(16)
                .ints(UNTRANSFORMED)
                .ints(size.width() << 16, size.height() << 16);
        Box edits = Box.of("edts", Box.full("elst", 0).ints(1, shown, hidden, ONE));
        Box inThisFile = Box.of("dinf", Box.full("dref", 0).ints(1).add(Box.full("url ", 1)));
        Box media = Box.of(
                "mdia",
                Box.full("mdhd", 0).ints(0, 0, TICKS_A_SECOND, stored).shorts(LANGUAGE_UNDETERMINED, 0),
                Box.full("hdlr", 0).ints(0).text("vide").zeros(12).text("Screen\0"),
                Box.of("minf", Box.full("vmhd", 1).zeros(8), inThisFile, samples()));
        return Box.of("moov", movieHeader, Box.of("trak", trackHeader, edits, media));
    }

    private Box samples() {
        Box descriptions = Box.full("stsd", 0).ints(encodings.size());
        encodings.forEach(encoding -> descriptions.add(encoding.describe()));
        Box tables = Box.of(
                "stbl",
                descriptions,
                durations.into(Box.full("stts", 0)),
                encodingChanges.into(Box.full("stsc", 0)),
                sizes.into(Box.full("stsz", 0).ints(0)),
                offsets.into(Box.full("co64", 0)));
        // An empty table would say that no frame is a key frame.
        return frames() == 0 ? tables : tables.add(keyFrames.into(Box.full("stss", 0)));
    }
}
