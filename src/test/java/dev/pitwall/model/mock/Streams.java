package dev.pitwall.model.mock;

import dev.pitwall.core.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A reply in each provider's documented shape, with text and arguments split across events as they really are. */
public final class Streams {
    private static final AtomicInteger CALLS = new AtomicInteger();

    private Streams() {}

    /** A whole streamed answer, for a test to damage. */
    public static String of(String provider, Answer.Says says) {
        return String.join(
                "",
                switch (provider) {
                    case "anthropic" -> anthropic(says);
                    case "responses" -> responses(says, true);
                    case "ollama" -> ollama(says);
                    default -> openAi(says);
                });
    }

    static List<String> answering(Asked asked, Answer.Says says) {
        if (asked.isResponses()) {
            return responses(says, asked.body().path("include").toString().contains("reasoning.encrypted_content"));
        }
        return asked.isAnthropic() ? anthropic(says) : asked.isOllama() ? ollama(says) : openAi(says);
    }

    static List<String> anthropic(Answer.Says says) {
        List<String> events = new ArrayList<>();
        events.add(event("message_start", """
                "message":{"id":"msg_1","type":"message","role":"assistant","content":[],"model":"mock-1","stop_reason":null,\
                "usage":{"input_tokens":200,"cache_read_input_tokens":1000,"output_tokens":1}}"""));
        if (!says.reasoning().isEmpty()) {
            block(
                    events,
                    0,
                    "{\"type\":\"thinking\",\"thinking\":\"\",\"signature\":\"\"}",
                    "thinking_delta",
                    "thinking",
                    says.reasoning());
            events.add(
                    events.size() - 1,
                    event(
                            "content_block_delta",
                            "\"index\":0,\"delta\":{\"type\":\"signature_delta\",\"signature\":\"" + Signatures.of(says)
                                    + "\"}"));
        }
        if (!says.text().isEmpty()) {
            block(events, 1, "{\"type\":\"text\",\"text\":\"\"}", "text_delta", "text", says.text());
        }
        if (!says.tool().isEmpty()) {
            String start = "{\"type\":\"tool_use\",\"id\":\"toolu_%d\",\"name\":%s,\"input\":{}}"
                    .formatted(CALLS.incrementAndGet(), Json.write(says.tool()));
            block(events, 2, start, "input_json_delta", "partial_json", says.arguments());
        }
        String stop = switch (says.ending()) {
            case TOO_LONG -> "max_tokens";
            case REFUSED -> "refusal";
            default -> says.tool().isEmpty() ? "end_turn" : "tool_use";
        };
        events.add(event(
                "message_delta", "\"delta\":{\"stop_reason\":\"" + stop + "\"},\"usage\":{\"output_tokens\":30}"));
        events.add("event: message_stop\ndata: {\"type\":\"message_stop\"}\n\n");
        return events;
    }

    static List<String> openAi(Answer.Says says) {
        List<String> events =
                new ArrayList<>(List.of(chunk("{\"role\":\"assistant\",\"content\":\"\",\"refusal\":null}", "null")));
        halves(says.reasoning()).forEach(half -> events.add(chunk("{\"reasoning_content\":" + half + "}", "null")));
        String field = says.ending() == Answer.Ending.REFUSED ? "refusal" : "content";
        halves(says.text()).forEach(half -> events.add(chunk("{\"" + field + "\":" + half + "}", "null")));
        if (!says.tool().isEmpty()) {
            String signed = says.reasoning().isEmpty()
                    ? ""
                    : ",\"extra_content\":{\"google\":{\"thought_signature\":\"" + Signatures.of(says) + "\"}}";
            events.add(chunk(
                    "{\"tool_calls\":[{\"index\":0,\"id\":\"call_%d\",\"type\":\"function\",\"function\":{\"name\":%s,\"arguments\":\"\"}%s}]}"
                            .formatted(CALLS.incrementAndGet(), Json.write(says.tool()), signed),
                    "null"));
            halves(says.arguments())
                    .forEach(half -> events.add(chunk(
                            "{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":" + half + "}}]}", "null")));
        }
        String stop = says.tool().isEmpty() ? "stop" : "tool_calls";
        events.add(chunk("{}", Json.write(says.ending() == Answer.Ending.TOO_LONG ? "length" : stop)));
        events.add("""
                data: {"id":"c1","object":"chat.completion.chunk","created":1,"model":"mock-1","choices":[],\
                "usage":{"prompt_tokens":1200,\
                "completion_tokens":30,"total_tokens":1230,"prompt_tokens_details":{"cached_tokens":1000}}}

                """);
        events.add("data: [DONE]\n\n");
        return events;
    }

    private static List<String> responses(Answer.Says says, boolean encrypted) {
        List<String> events = new ArrayList<>(List.of(
                event("response.created", "\"response\":{\"status\":\"in_progress\",\"error\":null,\"output\":[]}")));
        List<String> items = new ArrayList<>();
        int id = CALLS.incrementAndGet();
        if (!says.reasoning().isEmpty()) {
            items.add("{\"type\":\"reasoning\",\"id\":\"rs_%d\",\"summary\":[],\"encrypted_content\":%s}"
                    .formatted(id, encrypted ? Json.write(Signatures.of(says)) : "null"));
        }
        if (!says.text().isEmpty()) {
            boolean refused = says.ending() == Answer.Ending.REFUSED;
            String type = refused ? "refusal" : "output_text";
            halves(says.text()).forEach(half -> events.add(event("response." + type + ".delta", "\"delta\":" + half)));
            items.add("""
                    {"type":"message","id":"msg_%d","role":"assistant","phase":"commentary","content":[{"type":"%s","%s":%s}]}""".formatted(id, type, refused ? "refusal" : "text", Json.write(says.text())));
        }
        if (!says.tool().isEmpty()) {
            halves(says.arguments())
                    .forEach(half -> events.add(event("response.function_call_arguments.delta", "\"delta\":" + half)));
            items.add(
                    "{\"type\":\"function_call\",\"id\":\"fc_%d\",\"call_id\":\"call_%d\",\"name\":%s,\"arguments\":%s}"
                            .formatted(id, id, Json.write(says.tool()), Json.write(says.arguments())));
        }
        items.forEach(item -> events.add(event("response.output_item.done", "\"item\":" + item)));
        boolean tooLong = says.ending() == Answer.Ending.TOO_LONG;
        String status = tooLong ? "incomplete" : "completed";
        events.add(event("response." + status, """
                "response":{"object":"response","status":"%s","error":null,"incomplete_details":%s,"output":[%s],\
                "usage":{"input_tokens":1200,"input_tokens_details":{"cached_tokens":1000},"output_tokens":30}}""".formatted(
                        status, tooLong ? "{\"reason\":\"max_output_tokens\"}" : "null", String.join(",", items))));
        return events;
    }

    private static List<String> ollama(Answer.Says says) {
        String line = "{\"model\":\"mock-1\",\"message\":{\"role\":\"assistant\",%s},\"done\":%s}\n";
        List<String> lines = new ArrayList<>();
        halves(says.reasoning())
                .forEach(half -> lines.add(line.formatted("\"content\":\"\",\"thinking\":" + half, false)));
        halves(says.text()).forEach(half -> lines.add(line.formatted("\"content\":" + half, false)));
        if (!says.tool().isEmpty()) {
            lines.add(line.formatted(
                    "\"content\":\"\",\"tool_calls\":[{\"function\":{\"name\":%s,\"arguments\":%s}}]"
                            .formatted(Json.write(says.tool()), says.arguments()),
                    false));
        }
        lines.add(line.formatted(
                "\"content\":\"\"",
                "true,\"done_reason\":\"%s\",\"prompt_eval_count\":1200,\"eval_count\":30"
                        .formatted(says.ending() == Answer.Ending.TOO_LONG ? "length" : "stop")));
        return lines;
    }

    public static String hub(Answer.Says says) {
        String call = says.tool().isEmpty()
                ? ""
                : "\n```json\n{\"tool\": \"" + says.tool() + "\", \"args\": " + says.arguments() + "}\n```";
        return "{\"code\":0,\"msg\":\"\",\"data\":{\"outputs\":[{\"type\":\"text\",\"text\":"
                + Json.write(says.text() + call) + "}]}}";
    }

    private static void block(
            List<String> events, int index, String start, String delta, String field, String content) {
        String at = "\"index\":" + index;
        events.add(event("content_block_start", at + ",\"content_block\":" + start));
        halves(content)
                .forEach(half -> events.add(event(
                        "content_block_delta",
                        at + ",\"delta\":{\"type\":\"" + delta + "\",\"" + field + "\":" + half + "}")));
        events.add(event("content_block_stop", at));
    }

    private static String event(String type, String fields) {
        return "event: " + type + "\ndata: {\"type\":\"" + type + "\"," + fields + "}\n\n";
    }

    private static String chunk(String delta, String finishReason) {
        return "data: {\"id\":\"c1\",\"object\":\"chat.completion.chunk\",\"created\":1,\"model\":\"mock-1\",\"usage\":null,"
                + "\"choices\":[{\"index\":0,\"delta\":"
                + delta + ",\"finish_reason\":" + finishReason + "}]}\n\n";
    }

    private static List<String> halves(String text) {
        int middle = text.length() / 2;
        return text.isEmpty()
                ? List.of()
                : List.of(Json.write(text.substring(0, middle)), Json.write(text.substring(middle)));
    }
}
