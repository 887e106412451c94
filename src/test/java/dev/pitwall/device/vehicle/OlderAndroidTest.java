package dev.pitwall.device.vehicle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.shell.Command;
import dev.pitwall.device.vehicle.property.PropertyIds;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import dev.pitwall.testing.Bench;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The demo unit cannot pose as Android 10 or 11, so these hold the commands that are sent to their source's syntax. */
class OlderAndroidTest {
    private final List<String> heard = new CopyOnWriteArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "29, dumpsys, Resume: Simulating powering down to Deep Sleep",
        "30, cmd, Suspend: Simulating powering down to Deep Sleep"
    })
    void usesTheirSyntax(int api, String door, String suspended, @TempDir Path folder) {
        try (Bench bench = Bench.demo(folder)) {
            bench.unit().registry().services().add("car_service", recording("cmd", suspended));
            bench.unit().registry().dumps().add("car_service", recording("dumpsys", suspended));
            bench.unit()
                    .registry()
                    .programs()
                    .add("getprop", call -> call.succeed(call.arg(0).endsWith("sdk") ? "" + api : "userdebug"));
            CarService car = CarService.on(bench.device().link(), bench.scope());

            car.hardware(List.of(VehicleProperty.of(PropertyIds.SPEED, "", 1, 1, List.of())), bench.scope());
            car.controls().simulateSuspend(bench.scope());

            assertThat(heard).containsExactly(door + " get-property-value 11600207 0", door + " suspend");
            assertThat(car.build().obstacle(CarBuild.Ability.INPUT).isPresent()).isEqualTo(api == 29);
        }
    }

    private Command recording(String door, String answer) {
        return call -> {
            heard.add(door + " " + String.join(" ", call.args()));
            return call.succeed(answer);
        };
    }
}
