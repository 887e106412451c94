package dev.pitwall.adb;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code host:devices-l}. A serial can hold spaces and brackets, so each line is read from the right. */
final class DeviceListParser {
    private static final Pattern LINE = Pattern.compile("""
            (?<serial>.*\\S)\\s+\
            (?<state>device|offline|unauthorized|authorizing|connecting|bootloader|recovery|rescue|sideload|host\
            |detached|unknown|no\\ permissions)(?:(?<=permissions).*?)?\
            (?:\\ usb:(?<usb>\\S+)|\\ (?<port>\\d[\\w.-]*))?\
            (?:\\ product:(?<product>\\S*))?(?:\\ model:(?<model>\\S*))?(?:\\ device:\\S*)?\
            \\ transport_id:(?<id>\\d{1,18})""");

    /** Far more than adb prints. The pattern must backtrack, as a serial may hold anything, so it needs a bound. */
    private static final int MAX_LINE_LENGTH = 2_000;

    private DeviceListParser() {}

    static List<AttachedDevice> parse(String listing) {
        return listing.lines()
                .filter(line -> line.length() <= MAX_LINE_LENGTH)
                .map(LINE::matcher)
                .filter(Matcher::matches)
                .map(line -> new AttachedDevice(
                        line.group("serial"),
                        line.group("serial"),
                        line.group("state"),
                        // With its libusb backend, adb prints the port with no "usb:" before it.
                        line.group("usb") != null ? line.group("usb") : line.group("port"),
                        line.group("product"),
                        line.group("model"),
                        Long.parseLong(line.group("id"))))
                .toList();
    }
}
