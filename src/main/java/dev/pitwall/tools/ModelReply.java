package dev.pitwall.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Json;
import dev.pitwall.tools.privacy.Mask;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A tool's result as a model may have it. */
public record ModelReply(JsonNode result, Optional<Illustrated.Picture> picture) {
    static ModelReply of(Object result, Mask mask, HostFolders folders) {
        return new ModelReply(
                Json.withStrings(Json.tree(result), (name, text) -> {
                    String folder = ownFolder(text, folders);
                    return folder + mask.field(name, text.substring(folder.length()));
                }),
                result instanceof Illustrated illustrated ? illustrated.picture() : Optional.empty());
    }

    /** A client opens the files that it is told of, and its folder may be named after an account. */
    private static String ownFolder(String text, HostFolders folders) {
        return Stream.concat(Stream.of(folders.output()), Stream.ofNullable(folders.project()))
                .map(Path::toString)
                .filter(text::startsWith)
                .findFirst()
                .orElse("");
    }
}
