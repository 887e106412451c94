package dev.pitwall.demo.apps.system;

import static dev.pitwall.demo.view.Controls.iconButton;
import static dev.pitwall.demo.view.Controls.labelledSlider;
import static dev.pitwall.demo.view.Controls.listRow;
import static dev.pitwall.demo.view.Controls.page;
import static dev.pitwall.demo.view.Controls.tile;
import static dev.pitwall.demo.view.Views.column;
import static dev.pitwall.demo.view.Views.grid;
import static dev.pitwall.demo.view.Views.image;
import static dev.pitwall.demo.view.Views.row;
import static dev.pitwall.demo.view.Views.spacer;
import static dev.pitwall.demo.view.Views.split;
import static dev.pitwall.demo.view.Views.stack;
import static dev.pitwall.demo.view.Views.text;

import dev.pitwall.demo.os.Text;
import dev.pitwall.demo.view.Emphasis;
import dev.pitwall.demo.view.View;
import dev.pitwall.demo.view.Views;
import dev.pitwall.demo.view.graphics.Icon;
import dev.pitwall.demo.view.graphics.Ink;
import dev.pitwall.demo.view.graphics.Type;
import dev.pitwall.demo.window.app.Activity;
import dev.pitwall.demo.window.app.App;
import dev.pitwall.demo.window.app.AppContext;
import dev.pitwall.demo.window.app.AppInfo;
import dev.pitwall.demo.window.app.Car;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Heating and ventilation. Its bug: the filter check waits for the sensor on the main thread. */
public final class ClimateApp implements App {
    public static final AppInfo INFO = AppInfo.of("com.example.climate", ".ClimateActivity", "Climate", ClimateApp::new)
            .withIcon(Icon.FAN, 0x1FB99A);

    private static final int FAN_LEVELS = 6;

    private final AppContext context;
    private final Set<String> switchedOn = new HashSet<>(Set.of("Auto", "A/C"));
    private int fan = 3;

    private ClimateApp(AppContext context) {
        this.context = context;
    }

    static String degrees(double celsius) {
        return Text.format("%.1f°", celsius);
    }

    @Override
    public View view() {
        List<View> modes = List.of(
                mode(Icon.FAN, "Auto"),
                mode(Icon.SNOW, "A/C"),
                mode(Icon.REPEAT, "Recirculate"),
                mode(Icon.HEAT, "Seat heating"),
                mode(Icon.CAR, "Defrost"),
                mode(Icon.LEAF, "Eco"));
        View centre = column(
                grid(3, 14, modes).padding(24, 24).card(),
                labelledSlider(
                                "Fan speed",
                                fan / (double) FAN_LEVELS,
                                value -> fan = (int) Math.round(value * FAN_LEVELS))
                        .grow(),
                listRow(Icon.LEAF, "Air quality", "Good", this::openAirQuality).grow());
        return split(
                zone("Driver", Car.Seat.DRIVER).weight(2),
                centre.gap(Views.GAP).weight(3),
                zone("Passenger", Car.Seat.PASSENGER).weight(2));
    }

    private View mode(Icon symbol, String name) {
        return tile(symbol, name, switchedOn.contains(name), on -> {
            if (on) {
                switchedOn.add(name);
            } else {
                switchedOn.remove(name);
            }
            context.process().info("HvacController", name + (on ? " on" : " off"));
        });
    }

    private View zone(String name, Car.Seat seat) {
        double celsius = context.car().temperature(seat);
        double fraction = (celsius - Car.COLDEST) / (Car.WARMEST - Car.COLDEST);
        View reading =
                text(degrees(celsius), Type.DISPLAY.centered()).id(name.toLowerCase(Locale.ROOT) + "_temperature");
        View buttons = row(
                spacer(),
                iconButton(Icon.MINUS, name + " cooler", Emphasis.NORMAL, () -> set(seat, celsius - 0.5))
                        .size(92, 92),
                iconButton(Icon.PLUS, name + " warmer", Emphasis.NORMAL, () -> set(seat, celsius + 0.5))
                        .size(92, 92),
                spacer());
        return column(
                        text(name, Type.BODY.in(Ink.MUTED).centered()),
                        stack(dial(fraction, celsius > 22 ? Ink.WARM : Ink.ACCENT), reading)
                                .grow(),
                        buttons.gap(48))
                .padding(24, 36)
                .card();
    }

    private static View dial(double fraction, Ink ink) {
        return image((canvas, area) -> {
            double radius = Math.min(area.width(), area.height()) * 0.42;
            double end = Math.toRadians(225 - 270 * fraction);
            canvas.arc(area.centerX(), area.centerY(), radius, 225, -270, 16, Ink.RAISED);
            canvas.arc(area.centerX(), area.centerY(), radius, 225, -270 * fraction, 16, ink);
            canvas.circle(
                    area.centerX() + radius * Math.cos(end), area.centerY() - radius * Math.sin(end), 15, Ink.TEXT);
        });
    }

    private void set(Car.Seat seat, double celsius) {
        context.car().setTemperature(seat, celsius);
        context.process()
                .info(
                        "HvacController",
                        seat + " temperature set to " + context.car().temperature(seat));
    }

    private void openAirQuality() {
        context.task().open(Activity.named(".AirQualityActivity", this::airQuality));
    }

    private View airQuality() {
        View reading = column(
                spacer(), text("12", Type.DISPLAY.centered()), text("PM2.5 µg/m³", Type.CAPTION.centered()), spacer());
        View options = column(
                row(
                                mode(Icon.LEAF, "Purifier").grow(),
                                mode(Icon.BOLT, "Ionizer").grow())
                        .gap(14)
                        .grow(),
                listRow(Icon.SEARCH, "Check filter", "Measures the cabin filter's airflow", this::checkFilter)
                        .height(140));
        View body = split(
                stack(dial(0.2, Ink.GOOD), reading).card().weight(2),
                options.gap(14).weight(3));
        return page("Air quality", context.task()::back, body);
    }

    private void checkFilter() {
        context.process().info("CabinFilter", "Waiting for the airflow sensor");
        if (context.hasBugs()) {
            context.process()
                    .freeze(
                            "java.util.concurrent.CountDownLatch.await(CountDownLatch.java:230)",
                            "com.example.climate.air.CabinFilter.measureAirflow(CabinFilter.java:72)",
                            "com.example.climate.AirQualityActivity.onCheckFilterClicked(AirQualityActivity.java:49)");
            return;
        }
        context.host().toast("The cabin filter is 82% clear");
    }
}
