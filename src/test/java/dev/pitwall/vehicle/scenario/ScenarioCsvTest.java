package dev.pitwall.vehicle.scenario;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.arbitrary;
import static org.quicktheories.generators.SourceDSL.lists;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioCsvTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "time,property,value\n0,GEAR_SELECTION,D\n90.5,ask,\"Brake, gently\"\n",
                "sep=;\r\nBench 4;;\r\n\r\n\"Time (s)\";Property;VALUE;Note\r\n0;GEAR_SELECTION;D;x\r\n;;;\r\n90,5;ASK;Brake, gently;\r\n",
                "value\tproperty\ttime_ms\rBrake, gently\task\t90500\r# a remark\r D\u00a0\tGEAR_SELECTION\t0",
                "# time,property,value\ntime,property,value,,\n0:00:00,GEAR_SELECTION,D,,\ntime,property,value\n01:30.5,ask, \"Brake, gently\""
            })
    void readsTheSameHoweverItWasSaved(String csv) {
        assertThat(ScenarioCsv.parse("a.csv", csv).moments())
                .map(moment -> List.of(moment.at().toMillis(), moment.cue()))
                .containsExactly(
                        List.of(0L, new Cue.Inject("GEAR_SELECTION", "D", null)),
                        List.of(90_500L, new Cue.Ask("Brake, gently")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1:30,X,1          | Give seconds
            -1,X,1            | Give seconds
            ,X,1              | Give seconds
            '#REF!,X,1'       | Give seconds
            1767225600,X,1    | more than 7 days
            "1,500",X,1       | thousands
            1,X,13,9          | more cells
            1,X,              | no value
            1,power,off       | suspend, resume or garage-mode
            1,ask,"never ends | not closed
            """)
    void namesTheRowAtFault(String row, String cause) {
        assertFails(
                        ErrorCode.FILE_INVALID,
                        () -> ScenarioCsv.parse("a.csv", "Title\ntime,property,value\n0,X,1\n\n" + row))
                .startsWith("a.csv, row 5: ")
                .contains(cause);
    }

    @Test
    void semicolonsMakeTheCommaADecimalMarkAndThePointDoubtful() {
        Scenario trace = ScenarioCsv.parse("a", "time;property;value\n1,250;S;13,889");
        assertThat(trace.length()).hasMillis(1250);
        assertThat(trace.number("13,889")).isEqualTo("13.889");
        assertFails(ErrorCode.ARGS_INVALID, () -> trace.number("412.000")).contains("thousands");
    }

    @ParameterizedTest
    @ValueSource(strings = {"# Slow, then fast.", "\"# Slow, then fast.\",,", "# Slow, then fast.;;"})
    void theFirstCommentDescribesItHoweverItWasSaved(String line) {
        assertThat(new Scenarios.Written("a", line + "\r\n", Scenarios.Provenance.SAVED).description())
                .isEqualTo("Slow, then fast.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"# \"Sport\", then \"Eco\"", "\"# \"\"Sport\"\", then \"\"Eco\"\"\",,"})
    void aDescriptionKeepsItsOwnQuotes(String line) {
        assertThat(new Scenarios.Written("a", line, Scenarios.Provenance.SAVED).description())
                .isEqualTo("\"Sport\", then \"Eco\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"unit", "Units", "UoM"})
    void aUnitColumnIsNeverIgnored(String heading) {
        Scenario scenario = ScenarioCsv.parse(
                "a",
                "time,property,value," + heading
                        + "\n0,S,50,km/h\n1,S,30 mph,mph\n2,G,D,gear\n3,G,8,-\n4,S,5 mph,km/h");
        assertThat(scenario.cues(Cue.Inject.class).map(Cue.Inject::value))
                .containsExactly("50 km/h", "30 mph", "D", "8", "5 mph km/h");
        assertThat(scenario.unreadColumns()).isEmpty();
    }

    @Test
    void aFilledColumnThatIsNotReadIsNamedAndOneThatHoldsAUnitStopsARun() {
        String csv = "time,property,value,Note,empty,,Einheit\n0,G,D,first,,x,Gang\n";
        Scenario harmless = ScenarioCsv.parse("a", csv);
        harmless.refuseUnreadUnits();
        assertThat(harmless.unreadColumnNames()).containsExactly("note", "column 6", "einheit");

        Scenario doubtful = ScenarioCsv.parse("a", csv + "1,S,50,,,,km/h");
        assertFails(ErrorCode.FILE_INVALID, doubtful::refuseUnreadUnits)
                .contains("row 3: The unit km/h is under \"einheit\"");
    }

    @Test
    void anyTextGivesOrderedStepsOrAClearRefusal() {
        qt().withFixedSeed(8)
                .withExamples(400)
                .forAll(lists().of(arbitrary()
                                .pick(",", "\n", "\n2,X,1", "\n1,wait,", "\"", ";", "1", ":", ".", "#", "ask", " "))
                        .ofSizeBetween(0, 8))
                .checkAssert(pieces -> {
                    try {
                        assertThat(ScenarioCsv.parse("a", "time,property,value\n" + String.join("", pieces))
                                        .moments())
                                .map(Scenario.Moment::at)
                                .isNotEmpty()
                                .isSorted();
                    } catch (PitwallException e) {
                        assertThat(e.code()).isEqualTo(ErrorCode.FILE_INVALID);
                    }
                });
    }
}
