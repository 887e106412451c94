package dev.pitwall.model.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.anthropic.AnthropicTokenUsage;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiTokenUsage;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import dev.pitwall.model.Message;
import dev.pitwall.model.Prompt;
import dev.pitwall.model.Reply;
import dev.pitwall.model.ToolCall;
import dev.pitwall.model.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Translates between Pitwall's records and LangChain4j's classes. */
final class LangChainTypes {
    private static final Map<String, Object> CACHE_UP_TO_HERE = Map.of("cache_control", "ephemeral");

    private LangChainTypes() {}

    static ChatRequest request(Prompt prompt) {
        List<ChatMessage> messages = new ArrayList<>(List.of(SystemMessage.from(prompt.system())));
        // The last message is this step's screen; all before it comes again in the next request.
        int lastLasting = prompt.messages().size() - 2;
        for (int i = 0; i < prompt.messages().size(); i++) {
            messages.add(message(prompt.messages().get(i), i == lastLasting ? CACHE_UP_TO_HERE : Map.of()));
        }
        return ChatRequest.builder()
                .messages(messages)
                .toolSpecifications(
                        prompt.tools().stream().map(LangChainTypes::tool).toList())
                .build();
    }

    /** {@code refusal} holds the words of one, which the library drops. */
    static Reply reply(
            Prompt prompt, ChatResponse response, Optional<String> refusal, Optional<Message.Reasoning> reasoning) {
        AiMessage ai = response.aiMessage();
        List<ToolCall> calls =
                ai.toolExecutionRequests().stream().map(LangChainTypes::call).toList();
        String text = requireNonNullElse(ai.text(), "") + refusal.orElse("");
        Message.Assistant said = new Message.Assistant(text.strip(), calls, reasoning.orElse(null));
        Reply.Ending ending = Reply.Ending.COMPLETE;
        if (refusal.isPresent() || response.finishReason() == FinishReason.CONTENT_FILTER) {
            ending = Reply.Ending.REFUSED;
        } else if (response.finishReason() == FinishReason.LENGTH) {
            ending = Reply.Ending.TOO_LONG;
        }
        return new Reply(said, usage(response.tokenUsage()).orEstimate(prompt, said), ending);
    }

    private static ChatMessage message(Message message, Map<String, Object> attributes) {
        if (message instanceof Message.User user) {
            List<Content> contents = new ArrayList<>(List.of(TextContent.from(user.text())));
            user.pictures()
                    .forEach(picture -> contents.add(
                            ImageContent.from(picture.base64(), picture.mediaType(), ImageContent.DetailLevel.AUTO)));
            return UserMessage.builder()
                    .contents(contents)
                    .attributes(attributes)
                    .build();
        }
        if (message instanceof Message.ToolResult result) {
            return ToolExecutionResultMessage.builder()
                    .id(result.call().id())
                    .toolName(result.call().name())
                    .text(result.text())
                    .isError(result.failed())
                    .attributes(attributes)
                    .build();
        }
        return assistant((Message.Assistant) message);
    }

    private static AiMessage assistant(Message.Assistant said) {
        return AiMessage.builder()
                .text(said.text().isEmpty() ? null : said.text())
                .toolExecutionRequests(said.calls().stream()
                        .map(call -> ToolExecutionRequest.builder()
                                .id(call.id())
                                .name(call.name())
                                .arguments(call.arguments())
                                .build())
                        .toList())
                .build();
    }

    private static ToolSpecification tool(Prompt.ToolDefinition offer) {
        JsonObjectSchema.Builder parameters = JsonObjectSchema.builder()
                .required(offer.parameters()
                        .path("required")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList());
        offer.parameters()
                .path("properties")
                .forEachEntry((name, schema) -> parameters.addProperty(name, JsonRawSchema.from(schema.toString())));
        return ToolSpecification.builder()
                .name(offer.name())
                .description(offer.description())
                .parameters(parameters.build())
                .build();
    }

    private static ToolCall call(ToolExecutionRequest request) {
        return ToolCall.of(
                requireNonNullElse(request.id(), ""),
                requireNonNullElse(request.name(), ""),
                requireNonNullElse(request.arguments(), ""));
    }

    private static Usage usage(@Nullable TokenUsage counts) {
        if (counts == null) {
            return Usage.NONE;
        }
        long input = count(counts.inputTokenCount());
        long cached = 0;
        if (counts instanceof AnthropicTokenUsage anthropic) {
            // Anthropic counts what it read from and wrote to its cache apart from the input; OpenAI, within it.
            cached = count(anthropic.cacheReadInputTokens());
            input += cached + count(anthropic.cacheCreationInputTokens());
        } else if (counts instanceof OpenAiTokenUsage openAi && openAi.inputTokensDetails() != null) {
            cached = count(openAi.inputTokensDetails().cachedTokens());
        }
        return new Usage(input, count(counts.outputTokenCount()), cached, false);
    }

    private static long count(@Nullable Integer tokens) {
        return tokens == null ? 0 : tokens;
    }
}
