package dev.pitwall.mirror.mp4;

import dev.pitwall.mirror.h264.NalUnit;
import dev.pitwall.mirror.h264.VideoSize;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What a player must know before it decodes some frames: their size and parameter sets. */
record Encoding(VideoSize size, ByteBuffer sequence, ByteBuffer picture) {
    private static final int DPI_72 = 72 << 16;
    private static final int MAX_PARAMETER_SET_BYTES = 0xFFFF;

    /** Absent if {@code keyFrame} is too damaged to say. */
    static Optional<Encoding> of(byte[] keyFrame) {
        List<NalUnit> units = NalUnit.split(keyFrame);
        Optional<ByteBuffer> sequence = first(units, NalUnit::isSequenceParameters);
        Optional<ByteBuffer> picture = first(units, NalUnit::isPictureParameters);
        return VideoSize.of(keyFrame)
                .flatMap(size -> sequence.flatMap(sps -> picture.map(pps -> new Encoding(size, sps, pps))));
    }

    private static Optional<ByteBuffer> first(List<NalUnit> units, Predicate<NalUnit> wanted) {
        return units.stream()
                .filter(wanted)
                .findFirst()
                .filter(unit -> unit.length() <= MAX_PARAMETER_SET_BYTES)
                .map(NalUnit::bytes);
    }

    /** The sample entry of ISO/IEC 14496-15. */
    Box describe() {
        Box configuration = Box.of("avcC")
                .bytes(1, sequence.get(1), sequence.get(2), sequence.get(3)) // version, profile, constraints, level
                .bytes(0xFF, 0xE1) // lengths take four bytes; one sequence set follows
                .shorts(sequence.remaining())
                .raw(sequence)
                .bytes(1)
                .shorts(picture.remaining())
                .raw(picture);
        return Box.of("avc1")
                .ints(0, 1) // the data is in this file
                .zeros(16)
                .shorts(size.width(), size.height())
                .ints(DPI_72, DPI_72, 0)
                .shorts(1) // frames in a sample
                .zeros(32)
                .shorts(24, -1) // colour, with no palette
                .add(configuration);
    }
}
