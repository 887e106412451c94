package dev.pitwall.cli.telegram;

import dev.pitwall.cli.Cli;
import dev.pitwall.cli.ExitCode;
import dev.pitwall.cli.PitwallCommand;
import dev.pitwall.cli.batch.ModelFlags;
import dev.pitwall.core.Caller;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.telegram.BotConfig;
import dev.pitwall.telegram.BotStatus;
import dev.pitwall.tools.Session;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code pitwall telegram}. */
@Command(
        name = "telegram",
        description = "Take goals from one Telegram chat and send it crash alerts, until interrupted.",
        footer = "%nIt needs PITWALL_TELEGRAM_TOKEN and PITWALL_TELEGRAM_CHAT_ID, or the same saved in Settings.")
public final class TelegramCommand extends PitwallCommand {
    private final Service service;

    @Mixin
    private ModelFlags model = new ModelFlags();

    /** Runs the bot, and watches the session's device for crashes, until the scope ends. */
    @FunctionalInterface
    public interface Service {
        void serve(BotConfig config, Session session, boolean mayAsk, Consumer<BotStatus> status, Scope scope);
    }

    public TelegramCommand(Cli cli, Service service) {
        super(cli);
        this.service = service;
    }

    @Override
    public Integer call() {
        BotConfig config = BotConfig.from(cli.settings())
                .orElseThrow(() -> PitwallException.invalid(
                        "Telegram is off until it has a token and a chat id. Set PITWALL_TELEGRAM_TOKEN and PITWALL_TELEGRAM_CHAT_ID in the"
                                + " environment (config.env cannot give them), or save them in Settings."));
        model.applyTo(cli.settings());
        service.serve(
                config,
                cli.open(common, Caller.COMMAND_LINE).lasting(),
                common.mayAsk(),
                status -> cli.terminal().note(status.text()),
                cli.scope());
        return ExitCode.OK;
    }
}
