package dev.pitwall.ui.script;

import atlantafx.base.theme.Styles;
import dev.pitwall.repro.run.ReplayResult;
import dev.pitwall.repro.script.Verdict;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.apache.commons.text.WordUtils;
import org.kordamp.ikonli.feather.Feather;

/** The line under the steps: how far a run has come, and then its verdict. */
final class PlaybackStatus extends HBox {
    private static final int TOOLTIP_COLUMNS = 100;

    private final PlaybackViewModel playback;
    private final Consumer<Path> open;

    PlaybackStatus(PlaybackViewModel playback, Consumer<Path> open) {
        this.playback = playback;
        this.open = open;
        getStyleClass().add("pane-bar");
        setMinHeight(USE_PREF_SIZE);
        Nodes.shownWhen(this, Bindings.isNotEmpty(getChildren()));
        playback.result.subscribe((was, now) -> draw());
        playback.progress.subscribe((was, now) -> draw());
    }

    private void draw() {
        getChildren().clear();
        ReplayResult replay = playback.result.get();
        if (replay != null) {
            show(replay);
        } else if (!playback.progress.get().isEmpty()) {
            getChildren().add(Labels.styled(playback.progress.get(), Styles.ACCENT));
        }
    }

    private void show(ReplayResult replay) {
        String words = Stream.concat(Stream.of(replay.summary()), replay.notes().stream())
                .collect(Collectors.joining(" "));
        Label summary = new Label(words);
        summary.setTooltip(new Tooltip(WordUtils.wrap(words, TOOLTIP_COLUMNS)));
        getChildren().addAll(Labels.badge(replay.verdict().title(), tone(replay.verdict())), summary);
        Path screenshot = replay.screenshot();
        if (screenshot != null) {
            getChildren()
                    .add(new Action("Open the screenshot", Feather.IMAGE, () -> open.accept(screenshot)).iconButton());
        }
    }

    private static String tone(Verdict verdict) {
        return switch (verdict) {
            case PASSED, NOT_REPRODUCED -> Styles.SUCCESS;
            case FAILED, REPRODUCED -> Styles.DANGER;
            case INCONCLUSIVE -> Styles.WARNING;
        };
    }
}
