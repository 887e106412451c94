package dev.pitwall.mirror.scrcpy;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what the server prints for {@code list_encoders}. */
final class EncoderList {
    /** Versions before 3.0 put the name in quotes. */
    private static final Pattern H264 = Pattern.compile("--video-codec=h264 --video-encoder='?([\\w.-]+)(.*)");

    private static final int MAX_ENCODERS = 8;

    private EncoderList() {}

    /** The H.264 encoders, each under one name. The first that is listed comes last: it is usually the default one. */
    static List<String> parse(String output) {
        List<String> names = H264.matcher(output)
                .results()
                .filter(line -> !line.group(2).contains("(alias for "))
                .map(line -> line.group(1))
                .distinct()
                .limit(MAX_ENCODERS)
                .toList();
        return Stream.concat(names.stream().skip(1), names.stream().limit(1)).toList();
    }
}
