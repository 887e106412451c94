package dev.pitwall.mcp;

import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.pitwall.core.HostFiles;
import dev.pitwall.core.PitwallException;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * An Android Gradle project, recognised by reading its build files; nothing in it is run.
 *
 * @param applicationIds with their build types' and flavours' suffixes; empty for a library
 */
public record AndroidProject(List<String> applicationIds) {
    private static final int MAX_DEPTH = 6;
    private static final int MAX_FILE_BYTES = 4 << 20;
    private static final Set<String> NEVER_MODULES = Set.of("build", "node_modules", "target");

    public static Optional<AndroidProject> detect(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw PitwallException.invalid("--project " + folder + " is not a folder. Give the project's root.");
        }
        List<Path> files = gradleFiles(folder);
        Map<String, String> aliases = new HashMap<>();
        files.stream().filter(AndroidProject::isCatalog).forEach(catalog -> aliases.putAll(pluginAliases(catalog)));
        List<BuildScript> android = files.stream()
                .filter(file -> !isCatalog(file))
                .map(file -> BuildScript.parse(HostFiles.readTextLeniently(file, MAX_FILE_BYTES), aliases))
                .filter(BuildScript::isAndroid)
                .toList();
        return android.isEmpty()
                ? Optional.empty()
                : Optional.of(new AndroidProject(android.stream()
                        .flatMap(script -> script.applicationIds().stream())
                        .distinct()
                        .toList()));
    }

    /** From the accessor that scripts use, such as {@code libs.plugins.android.application}, to the plugin's id. */
    private static Map<String, String> pluginAliases(Path catalog) {
        String prefix = name(catalog).replace(".versions.toml", ".plugins.");
        Map<String, String> aliases = new HashMap<>();
        try {
            new TomlMapper()
                    .readTree(HostFiles.readTextLeniently(catalog, MAX_FILE_BYTES))
                    .path("plugins")
                    .forEachEntry((alias, plugin) -> aliases.put(
                            prefix + alias.replaceAll("[-_]", "."),
                            plugin.isTextual()
                                    ? plugin.asText().split(":", 2)[0]
                                    : plugin.path("id").asText()));
        } catch (IOException halfEdited) {
            // A module with an applicationId is still recognised, and Gradle will report the mistake.
        }
        return aliases;
    }

    private static List<Path> gradleFiles(Path root) {
        List<Path> found = new ArrayList<>();
        try {
            Path real = root.toRealPath();
            Files.walkFileTree(real, Set.of(), MAX_DEPTH, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    boolean skipped = !folder.equals(real)
                            && (name(folder).startsWith(".") || NEVER_MODULES.contains(name(folder)));
                    return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (Files.isRegularFile(file)
                            && (isCatalog(file) || name(file).matches(".+(?<!settings)\\.gradle(\\.kts)?"))) {
                        found.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw PitwallException.file(root, e);
        }
        return found.stream().sorted().toList();
    }

    private static boolean isCatalog(Path file) {
        return name(file).endsWith(".versions.toml");
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
