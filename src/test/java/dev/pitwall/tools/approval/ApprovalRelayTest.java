package dev.pitwall.tools.approval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.Caller;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Threads;
import dev.pitwall.store.Database;
import dev.pitwall.testing.Eventually;
import dev.pitwall.tools.ApprovalRequest;
import dev.pitwall.tools.Approver.Decision;
import dev.pitwall.tools.Assessment;
import dev.pitwall.tools.approval.ApprovalInbox.Question;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ApprovalRelayTest {
    private static final ApprovalRequest REQUEST = new ApprovalRequest(
            new Caller(Caller.Kind.MCP, "client"),
            "unit",
            new Invocation("reboot", Json.object().put("why", "a\nb")),
            Assessment.confirm("It restarts.").forGood());

    private final ApprovalInbox inbox = new ApprovalInbox();
    private final List<Question> cards = new CopyOnWriteArrayList<>();
    private final Scope window = Scope.untilCancelled();
    private final Scope asking = Scope.untilCancelled();
    private Database database;
    private ApprovalRelay relay;
    private Thread serving;

    @BeforeEach
    void openAWindow(@TempDir Path folder) {
        database = new Database(folder.resolve("pitwall.db"));
        relay = new ApprovalRelay(database);
        assertThat(relay.ask(REQUEST, asking)).as("with no window").isEqualTo(Decision.NOBODY_TO_ASK);
        assertThat(inbox.ask(REQUEST, asking)).as("with no window").isEqualTo(Decision.NOBODY_TO_ASK);
        inbox.showIn(cards::add);
        serving = Threads.start("window", () -> relay.serve(inbox, window));
        Eventually.until(() -> rows("approval_windows") == 1);
    }

    @AfterEach
    void close() {
        window.cancel();
        Threads.join(serving);
        database.close();
    }

    @ParameterizedTest
    @EnumSource(names = {"ONCE", "FOR_THIS_RUN", "REFUSED"})
    void theCardShowsTheExactCallAndItsAnswerComesBack(Decision decision) {
        CompletableFuture<Decision> answer = ask();

        assertThat(cards.get(0).request()).isEqualTo(REQUEST);
        cards.get(0).answer(decision);
        assertThat(answer).succeedsWithin(Duration.ofMinutes(1)).isEqualTo(decision);
        assertThat(rows("approval_requests")).isZero();
    }

    @Test
    void theNextWindowForgetsOneThatWasKilled() {
        database.update("UPDATE approval_windows SET process_start = 0");
        Scope closed = Scope.untilCancelled();
        closed.cancel();

        relay.serve(inbox, closed);

        assertThat(rows("approval_windows")).isZero();
    }

    @Test
    void aRequestThatIsWithdrawnLosesItsCard() {
        CompletableFuture<Decision> answer = ask();
        AtomicBoolean closed = new AtomicBoolean();
        cards.get(0).whenClosed(() -> closed.set(true));

        asking.cancel();

        Eventually.until(closed::get);
        assertThat(answer).succeedsWithin(Duration.ofMinutes(1)).isEqualTo(Decision.NOBODY_TO_ASK);
    }

    @Test
    void closingTheWindowLeavesNobodyToAsk() {
        CompletableFuture<Decision> answer = ask();
        window.cancel();
        assertThat(answer).succeedsWithin(Duration.ofMinutes(1)).isEqualTo(Decision.NOBODY_TO_ASK);
    }

    @Test
    void aWindowThatWasKilledIsNotWaitedFor() {
        database.update("UPDATE approval_windows SET process_start = 0");
        assertThat(relay.ask(REQUEST, asking)).isEqualTo(Decision.NOBODY_TO_ASK);
    }

    private CompletableFuture<Decision> ask() {
        CompletableFuture<Decision> answer = CompletableFuture.supplyAsync(() -> relay.ask(REQUEST, asking));
        Eventually.until(() -> !cards.isEmpty());
        return answer;
    }

    private int rows(String table) {
        return database.query("SELECT id FROM " + table, row -> true).size();
    }
}
