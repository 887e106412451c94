package dev.pitwall.demo.apps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.DemoUnit;
import dev.pitwall.demo.car.VehicleProperty;
import dev.pitwall.testing.QuickUnit;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.xml.sax.InputSource;

/** Uses a demo unit through its shell alone, as a person with adb would. */
public final class Driver implements AutoCloseable {
    private final DemoUnit unit;

    public Driver(DemoOptions options) {
        unit = QuickUnit.start(options);
    }

    public Driver() {
        this(DemoOptions.defaults());
    }

    public DemoUnit unit() {
        return unit;
    }

    /** Runs a command line that must succeed, and gives what it printed. */
    public String run(String line) {
        DemoUnit.ShellResult result = unit.shell(line);
        assertThat(result.exitCode()).as("%s: %s", line, result).isZero();
        return result.stdout();
    }

    public void coldStart(String packageName) {
        run("am start -S " + packageName);
    }

    /** Evaluates XPath on a dump of the window that has the focus. */
    public String find(String xpath) {
        return evaluate("", xpath);
    }

    public String findInAnyWindow(String xpath) {
        return evaluate("--windows", xpath);
    }

    public String textOf(String id) {
        return find("//node[substring-after(@resource-id, ':id/')='" + id + "']/@text");
    }

    public String foreground() {
        return find("//node/@package");
    }

    /** The middle of what has that text or description, as {@code X Y}. */
    public String centreOf(String label) {
        String named = "[@text='" + label + "' or @content-desc='" + label + "']";
        String bounds =
                findInAnyWindow("(//node" + named + "/ancestor-or-self::node[@focusable='true'][1])[1]/@bounds");
        assertThat(bounds).as("bounds of %s", label).isNotEmpty();
        int[] edges = Stream.of(bounds.substring(1).split("\\D+", 0))
                .mapToInt(Integer::parseInt)
                .toArray();
        return (edges[0] + edges[2]) / 2 + " " + (edges[1] + edges[3]) / 2;
    }

    public void tap(String... labels) {
        tap(List.of(labels));
    }

    public void tap(List<String> labels) {
        labels.forEach(label -> run("input tap " + centreOf(label)));
    }

    public boolean isRunning(String packageName) {
        return unit.android().processes().find(packageName).isPresent();
    }

    public void setVehicle(VehicleProperty property, String value) {
        unit.vehicle().hal().set(property, 0, value);
    }

    public void drive() {
        setVehicle(VehicleProperty.GEAR_SELECTION, "8");
        setVehicle(VehicleProperty.PERF_VEHICLE_SPEED, "13.9");
    }

    public byte[] read(String path) throws IOException {
        return unit.android().files().read(path);
    }

    public BufferedImage screenshot(String options) throws IOException {
        run("screencap " + options + " /sdcard/shot.png");
        return ImageIO.read(new ByteArrayInputStream(read("/sdcard/shot.png")));
    }

    @Override
    public void close() {
        unit.close();
    }

    private String evaluate(String options, String xpath) {
        String dump = run("uiautomator dump " + options + " /dev/tty");
        assertThat(dump).startsWith("<?xml");
        try {
            var xml = new InputSource(new StringReader(dump.substring(0, dump.lastIndexOf('>') + 1)));
            return XPathFactory.newDefaultInstance().newXPath().evaluate(xpath, xml);
        } catch (XPathExpressionException e) {
            throw new AssertionError(dump, e);
        }
    }
}
