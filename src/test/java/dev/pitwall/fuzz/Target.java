package dev.pitwall.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.testing.DeviceOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A parser, and well-formed inputs to damage, each with one byte to a char. */
public record Target(String name, List<String> seeds, Parser<byte[]> parser) {
    private static final int MAX_SEED = 6_000;

    interface Parser<T> {
        void parse(T input) throws Exception;
    }

    static Target ofText(String name, List<String> seeds, Parser<String> parser) {
        return new Target(name, seeds, bytes -> parser.parse(new String(bytes, UTF_8)));
    }

    static Target hidden(String name, String className, List<String> seeds) {
        return ofText(name, seeds, text -> Hidden.call(className, "parse", text));
    }

    static List<String> withReal(String folder, String... own) throws IOException {
        List<String> seeds = new ArrayList<>(List.of(own));
        for (Path real : DeviceOutput.anyIn(folder)) {
            seeds.add(shortened(Files.readAllBytes(real)));
        }
        return seeds;
    }

    static String shortened(byte[] output) {
        return Target.seed(Arrays.copyOf(output, Math.min(output.length, MAX_SEED)));
    }

    static String seed(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    void parse(String input) throws Exception {
        parser.parse(input.getBytes(ISO_8859_1));
    }

    @Override
    public String toString() {
        return name;
    }
}
