package dev.pitwall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.Scope;
import dev.pitwall.testing.Eventually;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class TerminalTest {
    private final PipedOutputStream keyboard = new PipedOutputStream();
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final Scope scope = Scope.untilCancelled();

    @Test
    void whatWasTypedBeforeAQuestionIsNoAnswerToIt() throws IOException {
        Terminal terminal = terminal(/* interactive= */ true);
        keyboard.write("yes\n".getBytes(UTF_8));

        CompletableFuture<Optional<String>> answer = asking(terminal, "Allow? ");
        keyboard.write(" no \r\nyes\n".getBytes(UTF_8));

        assertThat(Eventually.result(answer)).contains("no");
    }

    @Test
    void aQuestionEndsWithItsScopeAndCannotActOnTheTerminal() throws IOException {
        CompletableFuture<Optional<String>> answer = asking(terminal(/* interactive= */ true), "\033[2JAllow? ");

        scope.cancel();

        assertThat(Eventually.result(answer)).isEmpty();
        assertThat(screen.toString(UTF_8)).isEqualTo("\ufffd[2JAllow? ");
    }

    @Test
    void aPipeIsNeverAsked() throws IOException {
        assertThat(terminal(/* interactive= */ false).ask("Allow? ", scope)).isEmpty();
        assertThat(screen.size()).isZero();
    }

    private Terminal terminal(boolean interactive) throws IOException {
        PrintStream shown = new PrintStream(screen, true, UTF_8);
        return new Terminal(new PipedInputStream(keyboard), shown, shown, interactive);
    }

    private CompletableFuture<Optional<String>> asking(Terminal terminal, String question) {
        CompletableFuture<Optional<String>> answer = CompletableFuture.supplyAsync(() -> terminal.ask(question, scope));
        Eventually.until(() -> screen.size() > 0);
        return answer;
    }
}
