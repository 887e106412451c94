package dev.pitwall.tools;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.app.Wiring;
import dev.pitwall.core.Caller;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.testing.PitwallProcess;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the real catalogue says of wrong arguments, before any device is looked for. */
class ArgumentsTest {
    private static Wiring wiring;

    @BeforeAll
    static void open(@TempDir Path folder) {
        wiring = new Wiring(new PitwallProcess(folder).environment(), folder);
    }

    @AfterAll
    static void close() {
        wiring.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            stop_app        | {"pakage": "a.b"}                        | Unknown argument "pakage". Did you mean package?
            stop_app        | {}                                       | package is missing
            stop_app        | []                                       | must be a JSON object
            stop_app        | {"package": 7}                           | package must be text
            stop_app        | {"package": "--user"}                    | package: "--user" is not a package name
            stop_app        | {"package": "a.b; reboot"}               | is not a package name
            stop_app        | {"package": "a.b", "user": -1}           | user must be at least 0
            stop_app        | {"package": "a.b", "serial": 1}          | serial must be text
            wait            | {"duration_ms": "5"}                     | duration_ms must be a whole number
            wait            | {"duration_ms": 1.5}                     | duration_ms must be a whole number
            wait            | {"duration_ms": 1e30}                    | duration_ms must be at most
            list_packages   | {"third_party": "yes"}                   | third_party must be true or false
            install_apk     | {"path": []}                             | path must name
            install_apk     | {"path": ["a.apk", 2]}                   | path[1] must be a file's path
            file            | {"operation": "cp", "device_path": "/"}  | operation must be one of ls, pull, push, rm
            file            | {"operation": "rm", "device_path": "-rf"} | device_path must start with /
            file            | {"operation": "rm", "device_path": "/sdcard/../data"} | device_path must
            file            | {"operation": "push", "device_path": "/a"} | needs local_path
            download        | {"url": "file:///notes.txt"}             | url is refused
            download        | {"url": "http://127.0.0.1/", "name": "../a"} | name must be
            send_intent     | {}                                       | at least one of action
            send_intent     | {"component": "-S"}                      | component must look like
            send_intent     | {"action": "a", "extras": {"k": ["a,b"]}} | extras.k must be
            send_intent     | {"action": "a", "extras": {"k": null}}   | extras.k must be
            volume          | {"action": "set"}                        | level goes with
            connect_network | {"address": "unit:70000"}                | address: "unit:70000"
            pair_network    | {"address": "unit:1", "code": "1:2"}     | code must be
            device_policy   | {"action": "hide_app"}                   | hide_app takes package in arguments
            device_policy   | {"action": "lock", "arguments": {"pin": 1}} | Unknown argument "arguments.pin"
            device_policy   | {"action": "add_restriction", "arguments": {"restriction": "--user"}} | arguments.restriction must
            operation_ledger | {"command": "rollback"}                 | rollback needs id
            adb_shell       | {"command": " "}                         | command must have
            find_and_tap    | {"index": 0}                             | at least one of text
            lanch_app       | {}                                       | Did you mean launch_app
            """)
    void aRefusalNamesTheArgument(String tool, String json, String message) {
        assertFails(ErrorCode.ARGS_INVALID, () -> validate(tool, json)).contains(message);
    }

    @Test
    void falseZeroAndEmptyTextAreValuesAndNullIsNot() {
        assertThat(Json.tree(validate(
                                "install_apk",
                                "{\"path\": \"a.apk\", \"reinstall\": false, \"user\": 0, \"backup\": null}"))
                        .toString())
                .contains("\"reinstall\":false", "\"user\":0", "\"backup\":true");
        assertThat(Json.tree(
                                validate(
                                        "device_policy",
                                        "{\"action\": \"set_global_setting\", \"arguments\": {\"name\": \"a\", \"value\": \"\"}}"))
                        .at("/arguments/value")
                        .isTextual())
                .isTrue();
    }

    @Test
    void aSchemaRequiresOnlyWhatHasNoDefault() {
        JsonNode schema = wiring.gate().catalogue().named("file").inputSchema();

        assertThat(schema.get("required").toString()).isEqualTo("[\"operation\",\"device_path\"]");
        assertThat(schema.at("/properties/recursive/default").toString()).isEqualTo("false");
        assertThat(schema.at("/properties/serial/type").asText()).isEqualTo("string");
        assertThat(schema.get("additionalProperties").asBoolean(true)).isFalse();
    }

    private static Request<?> validate(String tool, String json) {
        return wiring.gate()
                .validate(
                        new Invocation(tool, Json.read(json, JsonNode.class)),
                        Session.of(Caller.COMMAND_LINE, Approver.NOBODY, wiring.folders()));
    }
}
