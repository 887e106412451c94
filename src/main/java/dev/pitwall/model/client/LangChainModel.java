package dev.pitwall.model.client;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.exception.ContentFilteredException;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.anthropic.AnthropicStreamingChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiStreamingChatModel;
import dev.langchain4j.model.output.FinishReason;
import dev.pitwall.core.Scope;
import dev.pitwall.model.Model;
import dev.pitwall.model.Prompt;
import dev.pitwall.model.Reply;
import dev.pitwall.model.http.Web;
import dev.pitwall.model.http.WebFailure;
import dev.pitwall.model.setup.Endpoint;
import dev.pitwall.model.setup.ModelConfig;
import dev.pitwall.model.setup.Provider;
import org.jspecify.annotations.Nullable;

/**
 * One attempt over Anthropic's protocol or Chat Completions. It sets no temperature and forces no tool choice, because
 * reasoning models refuse both.
 */
record LangChainModel(ModelConfig config, Endpoint endpoint, Web web) implements Model {
    /** Anthropic's protocol demands a limit, and thinking counts against it. */
    private static final int REPLY_TOKENS = 8192;

    @Override
    public Reply ask(Prompt prompt, Listener listener, Scope scope) {
        ReasoningRelay relay = isAnthropic() ? new ReasoningRelay.Blocks() : new ReasoningRelay.Fields();
        AnswerReader answer = new AnswerReader(relay::hear);
        Exchange exchange = new Exchange(config, web, body -> relay.restore(prompt, body), answer, scope);
        ChatRequest request = LangChainTypes.request(prompt);
        Collector collector = new Collector(listener);
        streaming(exchange).chat(request, collector);
        exchange.check();
        if (answer.inOnePiece().isEmpty()) {
            return LangChainTypes.reply(prompt, collector.whole(answer.sawEnd()), answer.refusal(), relay.heard());
        }
        Reply reply = LangChainTypes.reply(prompt, readWhole(exchange, request), answer.refusal(), relay.heard());
        listener.text(reply.message().text());
        return reply;
    }

    private StreamingChatModel streaming(Exchange exchange) {
        if (isAnthropic()) {
            return AnthropicStreamingChatModel.builder()
                    .httpClientBuilder(exchange)
                    .baseUrl(endpoint.base())
                    .apiKey(key())
                    .modelName(config.model())
                    .maxTokens(REPLY_TOKENS)
                    .cacheSystemMessages(true)
                    .build();
        }
        return OpenAiStreamingChatModel.builder()
                .httpClientBuilder(exchange)
                .baseUrl(endpoint.base())
                .apiKey(key())
                .modelName(config.model())
                .build();
    }

    private ChatResponse readWhole(Exchange exchange, ChatRequest request) {
        ChatModel reader = isAnthropic()
                ? AnthropicChatModel.builder()
                        .httpClientBuilder(exchange)
                        .baseUrl(endpoint.base())
                        .apiKey(key())
                        .modelName(config.model())
                        .maxRetries(0)
                        .build()
                : OpenAiChatModel.builder()
                        .httpClientBuilder(exchange)
                        .baseUrl(endpoint.base())
                        .modelName(config.model())
                        .maxRetries(0)
                        .build();
        try {
            return reader.chat(request);
        } catch (ContentFilteredException refusal) {
            return ChatResponse.builder()
                    .aiMessage(AiMessage.from(""))
                    .finishReason(FinishReason.CONTENT_FILTER)
                    .build();
        } catch (RuntimeException unreadable) {
            throw WebFailure.unusable(
                    "the answer is not in " + (isAnthropic() ? "Anthropic" : "OpenAI") + "'s protocol");
        }
    }

    private boolean isAnthropic() {
        return endpoint.protocol() == Provider.Protocol.ANTHROPIC;
    }

    /** The library insists on a key; the exchange leaves this one out. */
    private String key() {
        return config.key().isPresent() ? config.key().value() : "none";
    }

    private static final class Collector implements StreamingChatResponseHandler {
        private final Listener listener;
        private @Nullable ChatResponse response;
        private boolean failed;

        Collector(Listener listener) {
            this.listener = listener;
        }

        @Override
        public void onPartialResponse(String piece) {
            listener.text(piece);
        }

        @Override
        public void onCompleteResponse(ChatResponse whole) {
            response = whole;
        }

        @Override
        public void onError(Throwable cause) {
            failed = true;
        }

        /** Half a reply must never be acted on: its call may have lost its last arguments. */
        ChatResponse whole(boolean sawEnd) {
            if (failed) {
                throw WebFailure.brokenOff(AnswerReader.DAMAGED);
            }
            if (response == null || (response.finishReason() == null && !sawEnd)) {
                throw WebFailure.brokenOff(AnswerReader.CUT_OFF);
            }
            return response;
        }
    }
}
