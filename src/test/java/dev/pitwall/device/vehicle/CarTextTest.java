package dev.pitwall.device.vehicle;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.floats;
import static org.quicktheories.generators.SourceDSL.integers;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.device.vehicle.property.Area;
import dev.pitwall.device.vehicle.property.PropertyIds;
import dev.pitwall.device.vehicle.property.ValueText;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each text follows the format strings of that release's VehicleHal, not what the demo unit prints. */
class CarTextTest {
    private static final int TEMPERATURE = 0x15600503;
    private static final String LIMITS = "f min:16.0,f max:32.0,i min:0,i max:0,i64 min:0,i64 max:0";
    private static final String NAMED_CONFIG = """
            Property:HVAC_TEMPERATURE_SET(0x15600503), group:SYSTEM(0x10000000), areaType:SEAT(0x5000000), valueType:FLOAT(0x600000),
                access:READ_WRITE(0x3), changeMode:ON_CHANGE(0x1), configArray:[160, 280, 5], minSampleRateHz:0.000000, maxSampleRateHz:0.000000
                    areaId:ROW_1_LEFT|ROW_2_LEFT|ROW_2_CENTER(0x31), access:READ_WRITE(0x3), f min:16.000000, f max:32.000000, i min:0, i max:0, i64 min:0, i64 max:0
                    areaId:ROW_1_RIGHT|ROW_2_RIGHT(0x44), access:READ_WRITE(0x3), f min:16.000000, f max:32.000000, i min:0, i max:0, i64 min:0, i64 max:0
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                // Android 10, 11, 12 to 14, the same with a German locale, and 14 QPR3 onwards.
                "Property:0x15600503,Property name:HVAC_TEMPERATURE_SET,access:0x3,changeMode:0x1,config:0x[],fs min:0.0,fs max:0.0,areaId :31,"
                        + LIMITS + ",areaId :44," + LIMITS,
                "Property:0x15600503, Property name:HVAC_TEMPERATURE_SET, access:0x3, changeMode:0x1, config:0x[], fs min:0.0, fs max:0.0\n\tareaId:0x31, f min:16.0, f max:32.0, i min:0, i max:0, i64 min:0, i64 max:0\n\tareaId:0x44, f min:16.0, f max:32.0, i min:0, i max:0, i64 min:0, i64 max:0",
                "Property:0x15600503, Property name:0x15600503, access:0x3, changeMode:0x1, config:[160, 280], fs min:0.000000, fs max:0.000000\n\tareaId:0x31, f min:16.000000, f max:32.000000, i min:0, i max:0, i64 min:0, i64 max:0\n\tareaId:0x44, f min:16.000000, f max:32.000000, i min:0, i max:0, i64 min:0, i64 max:0",
                "Property:0x15600503, Property name:HVAC_TEMPERATURE_SET, access:0x3, changeMode:0x1, config:[], fs min:0,000000, fs max:0,000000\n\tareaId:0x31, f min:16,000000, f max:32,000000, i min:0, i max:0, i64 min:0, i64 max:0\n\tareaId:0x44, f min:16,000000, f max:32,000000, i min:0, i max:0, i64 min:0, i64 max:0",
                NAMED_CONFIG
            })
    void everyReleaseGivesTheSameConfig(String config) {
        Area.Range range = new Area.Range(16, 32);
        assertThat(configs(config))
                .containsExactly(new VehicleProperty(
                        TEMPERATURE,
                        "HVAC_TEMPERATURE_SET",
                        true,
                        true,
                        false,
                        List.of(
                                new Area(0x31, List.of("ROW_1_LEFT", "ROW_2_LEFT", "ROW_2_CENTER"), range),
                                new Area(0x44, List.of("ROW_1_RIGHT", "ROW_2_RIGHT"), range))));
    }

    @Test
    void aVendorsPropertyGoesByItsIdAndSeatZeroHasNoNumber() {
        List<VehicleProperty> properties = configs("""
                Property:VENDOR_PROPERTY(0x25400101), group:VENDOR(0x20000000), areaType:SEAT(0x5000000), valueType:INT32(0x400000),
                    access:WRITE(0x2), changeMode:ON_CHANGE(0x1), configArray:[], minSampleRateHz:0.000000, maxSampleRateHz:0.000000
                        areaId:UNKNOWN, access:WRITE(0x2), f min:0.000000, f max:0.000000, i min:-2, i max:2, i64 min:0, i64 max:0
                """);
        assertThat(properties)
                .containsExactly(new VehicleProperty(
                        0x25400101,
                        "0x25400101",
                        false,
                        true,
                        false,
                        List.of(new Area(0, List.of(), new Area.Range(-2, 2)))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            13.5 | Property:0x11600207,status: 0,timestamp:77,zone:0x0,floatValues: [13.5],int32Values: [],int64Values: [],bytes: [],string:
            13.5 | Property:0x11600207, status: 0, timestamp: 77, zone: 0x0, floatValues: [13.5], int32Values: [], int64Values: [], bytes: [], string:
                 | Property:0x11600207, status: 1, timestamp: 77, zone: 0x0, floatValues: [0.0], int32Values: [], int64Values: [], bytes: [], string:
            true | Property:0x11200402, status: 0, timestamp: 77, zone: 0x0, floatValues: [], int32Values: [1], int64Values: [], bytes: [], string:
            1,2  | Property:0x11510306, status: 0, timestamp: 77, zone: 0x0, floatValues: [], int32Values: [], int64Values: [1, 2], bytes: [], string:
            A, B | Property:0x11100101, status: 0, timestamp: 77, zone: 0x0, floatValues: [], int32Values: [], int64Values: [], bytes: [], string: A, B
            13.5 | HalPropValue{Property ID: PERF_VEHICLE_SPEED(0x11600207), Area ID: GLOBAL(0x0), ElapsedRealtimeNanos: 77, Status: AVAILABLE(0x0), Value: 13.5 METER_PER_SEC}
                 | HalPropValue{Property ID: PERF_VEHICLE_SPEED(0x11600207), Area ID: GLOBAL(0x0), ElapsedRealtimeNanos: 77, Status: AVAILABLE(0x0), Value: NO_VALUE}
                 | HalPropValue{Property ID: PERF_VEHICLE_SPEED(0x11600207), Area ID: GLOBAL(0x0), ElapsedRealtimeNanos: 77, Status: ERROR(0x2), Value: 1.0 METER_PER_SEC}
            -2   | HalPropValue{Property ID: LANE_KEEP_ASSIST_STATE(0x11401009), Area ID: GLOBAL(0x0), ElapsedRealtimeNanos: 77, Status: AVAILABLE(0x0), Value: NOT_AVAILABLE_DISABLED(0xfffffffe)}
            1    | HalPropValue{Property ID: INFO_DRIVER_SEAT(0x1540010a), Area ID: UNKNOWN, ElapsedRealtimeNanos: 77, Status: AVAILABLE(0x0), Value: ROW_1_LEFT(0x1)}
            17,9 | HalPropValue{Property ID: INFO_EXTERIOR_DIMENSIONS(0x1141010b), Area ID: GLOBAL(0x0), ElapsedRealtimeNanos: 77, Status: AVAILABLE(0x0), Value: [17 MILLIMETER, 9 MILLIMETER]}
            """)
    void readsValues(String raw, String line) {
        PropertyValue value = ValueParser.value(line).orElseThrow();
        assertThat(value.raw()).isEqualTo(raw);
        assertThat(value.nanos()).isEqualTo(77);
    }

    @Test
    void readsAndroid10sWholeDump() {
        CarDump dump = CarDump.parse("""
                *CarDrivingStateService*
                Current Driving State: 1
                *CarUxRestrictionsManagerService*
                Port: 0x00 UXR: DO: true UxR: 16 time: 5
                *DAY NIGHT POLICY*
                Mode:night
                Forced Mode? false
                **All Events, now ns:99**
                event count:3, lastEvent:Property:0x11400400,status: 0,timestamp:7,zone:0x0,floatValues: [],int32Values: [8],int64Values: [],bytes: [],string:
                """).orElseThrow();
        assertThat(dump)
                .isEqualTo(new CarDump(
                        DrivingState.IDLING,
                        List.of(Restriction.NO_VIDEO),
                        true,
                        null,
                        new VehicleEvents(
                                99,
                                Map.of(
                                        PropertyIds.GEAR,
                                        new VehicleEvents.Event(3, new PropertyValue(PropertyIds.GEAR, 0, 7, "8"))),
                                false),
                        List.of()));
        assertThat(CarDump.parse(
                        "Current Driving State: 0\n*** SERVICE 'car_service' DUMP TIMEOUT (10000ms) EXPIRED ***"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0x11600207 | 36km/h     | 10.0
            0x11600207 | 25 MPH     | 11.176
            0x11600207 | -1.5 m/s   | -1.5
            0x11400400 | d          | 8
            0x11400400 | 4          | 4
            0x11400400 | gear_4     | 128
            0x11400409 | acc        | 3
            0x11200407 | 1          | true
            0x21410102 | [1, 0x10]  | 1,16
            0x11600207 | NaN        |
            0x11600207 | 1e60       |
            0x11600207 | 5 knots    |
            0x11400400 | 3          |
            0x21400101 | 1.5        |
            0x21400101 | 3000000000 |
            """)
    void takesValuesAsPeopleWriteThem(String id, String typed, String raw) {
        VehicleProperty property = VehicleProperty.of(Integer.decode(id), "", 1, 1, List.of());
        if (raw == null) {
            assertFails(ErrorCode.ARGS_INVALID, () -> ValueText.parse(property, property.area(null), typed))
                    .contains(typed);
        } else {
            assertThat(ValueText.parse(property, property.area(null), typed)).isEqualTo(raw);
        }
    }

    @Test
    void aPartOfSeveralAreasIsCalledAmbiguous() {
        VehicleProperty temperature = VehicleProperty.of(
                TEMPERATURE,
                "",
                3,
                1,
                List.of(
                        Area.of(TEMPERATURE, 0x1, null),
                        Area.of(TEMPERATURE, 0x11, null),
                        Area.of(TEMPERATURE, 0x30, null)));

        assertThat(temperature.area("row_1_left").id()).isEqualTo(0x1);
        assertFails(ErrorCode.ARGS_INVALID, () -> temperature.area("ROW_2_LEFT"))
                .contains("more than one area with \"ROW_2_LEFT\"");
    }

    @ParameterizedTest
    @CsvSource({"100, 100", "13.8888889, 13.889", "-0.00001, 0", "-2.50, -2.5", "1e10, 10000000000", "NaN, NaN"})
    void showsNumbersWithoutNeedlessDigits(double number, String shown) {
        assertThat(ValueText.plain(number)).isEqualTo(shown);
    }

    @Test
    void aRawFloatIsTakenBackUnchanged() {
        VehicleProperty speed = VehicleProperty.of(PropertyIds.SPEED, "", 1, 1, List.of());
        qt().withFixedSeed(8)
                .forAll(floats().between(1e-9f, 1e9f).map(Object::toString))
                .check(raw -> ValueText.parse(speed, speed.area(null), raw).equals(raw));
    }

    @Test
    void aDumpThatIsCutAnywhereGivesNoWrongArea() {
        qt().withFixedSeed(8)
                .withExamples(200)
                .forAll(integers().between(0, NAMED_CONFIG.length()))
                .checkAssert(length -> assertThat(configs(NAMED_CONFIG.substring(0, length)))
                        .allSatisfy(property -> assertThat(property.areas())
                                .extracting(Area::id)
                                .isSubsetOf(0, 0x31, 0x44)));
    }

    private static List<VehicleProperty> configs(String lines) {
        return ConfigParser.properties("**All properties**\n" + lines + "\n**All Events, now ns:1**\n")
                .all();
    }
}
