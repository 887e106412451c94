package dev.pitwall.ui.vehicle.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.device.vehicle.property.VehicleProperty;
import dev.pitwall.vehicle.SeenValue;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PropertyRowTest {
    @ParameterizedTest
    @CsvSource({
        "0x11400400, 8, DRIVE",
        "0x11400f41, 3, NOT_CHARGING",
        "0x11401003, 1, NO_WARNING",
        "0x11200407, 1, true",
        "0x11600207, 13.888, 13.9"
    })
    void theChartNamesAValueWithoutChangingItsMeaning(String id, double number, String shown) {
        VehicleProperty property = VehicleProperty.of(Integer.decode(id), "", 1, 1, List.of());
        PropertyRow row = new PropertyRow(new SeenValue(property, property.area(null), null, false, null));

        assertThat(row.format(number)).isEqualTo(shown);
    }
}
