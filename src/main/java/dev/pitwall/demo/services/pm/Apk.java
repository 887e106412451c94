package dev.pitwall.demo.services.pm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pitwall.demo.os.files.FileSystem;
import dev.pitwall.demo.os.packages.Manifest;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/** What the installer reads from an APK. The split is empty in a base APK. Signatures and code are not looked at. */
record Apk(String path, Manifest manifest, String split, boolean testOnly, int minSdk) {
    private static final int MAX_MANIFEST = 4 << 20;
    private static final int MAX_END_RECORD = 22 + 0xffff;

    static Apk read(FileSystem files, String path) throws IOException, InstallFailure {
        if (!hasDirectory(files, path)) {
            throw notAnApk(path);
        }
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(files.open(path)), ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().equals("AndroidManifest.xml")) {
                    return of(path, BinaryXml.elements(zip.readNBytes(MAX_MANIFEST)));
                }
            }
        } catch (ZipException | EOFException e) {
            throw notAnApk(path);
        }
        throw notAnApk(path);
    }

    String installedName() {
        return split.isEmpty() ? "base.apk" : "split_" + split.replace('/', '_') + ".apk";
    }

    /** Android opens a zip by the directory at its end, which a file that was cut short has lost. */
    private static boolean hasDirectory(FileSystem files, String path) throws IOException {
        try (InputStream in = files.open(path)) {
            in.skipNBytes(Math.max(0, files.require(path).size() - MAX_END_RECORD));
            return new String(in.readAllBytes(), ISO_8859_1).contains("PK\5\6");
        }
    }

    private static InstallFailure notAnApk(String path) {
        return new InstallFailure(
                "INSTALL_PARSE_FAILED_NOT_APK", "Failed to parse " + path + ": Failed to load asset path " + path);
    }

    private static boolean isPackageName(String name) {
        return name.matches("[A-Za-z]\\w*(\\.[A-Za-z]\\w*)+");
    }

    private static Apk of(String path, List<BinaryXml.Element> elements) throws InstallFailure {
        if (elements.isEmpty() || !elements.get(0).name().equals("manifest")) {
            throw new InstallFailure(
                    "INSTALL_PARSE_FAILED_UNEXPECTED_EXCEPTION",
                    "Failed to parse " + path + ": Corrupt XML binary file");
        }
        BinaryXml.Element root = elements.get(0);
        String name = root.attribute("package", "");
        if (!isPackageName(name)) {
            throw new InstallFailure(
                    "INSTALL_PARSE_FAILED_BAD_PACKAGE_NAME",
                    "Invalid manifest package: must have at least one '.' separator");
        }
        List<String> permissions = elements.stream()
                .filter(element -> element.name().equals("uses-permission"))
                .map(element -> element.attribute("name", ""))
                .toList();
        // A label that is a resource reference would need the resource table, so the package's name stands in.
        String label = attribute(elements, "application", "label", name);
        Manifest manifest = new Manifest(
                name,
                label.matches("\\d+") ? name : label,
                root.attribute("versionName", "null"),
                number(root.attribute("versionCode", "0")),
                activities(name, elements),
                permissions);
        return new Apk(
                path,
                manifest,
                root.attribute("split", ""),
                !attribute(elements, "application", "testOnly", "0").equals("0"),
                number(attribute(elements, "uses-sdk", "minSdkVersion", "1")));
    }

    private static List<Manifest.Activity> activities(String packageName, List<BinaryXml.Element> elements) {
        List<Manifest.Activity> activities = new ArrayList<>();
        Manifest.Activity open = null;
        for (BinaryXml.Element element : elements) {
            String name = element.attribute("name", "");
            switch (element.name()) {
                case "activity", "activity-alias" -> {
                    open = new Manifest.Activity(
                            name.startsWith(".") ? packageName + name : name, new ArrayList<>(), new ArrayList<>());
                    activities.add(open);
                }
                case "service", "receiver", "provider" -> open = null;
                case "action", "category" -> {
                    if (open != null) {
                        (element.name().equals("action") ? open.actions() : open.categories()).add(name);
                    }
                }
                default -> {}
            }
        }
        return activities;
    }

    private static String attribute(List<BinaryXml.Element> elements, String tag, String key, String fallback) {
        return elements.stream()
                .filter(element -> element.name().equals(tag))
                .findFirst()
                .map(element -> element.attribute(key, fallback))
                .orElse(fallback);
    }

    private static int number(String text) {
        return text.matches("\\d{1,10}") ? (int) Long.parseLong(text) : 0;
    }
}
