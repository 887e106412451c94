package dev.pitwall.repro.safety;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.identity.KnownUnit;
import dev.pitwall.device.identity.UnitSettings;
import dev.pitwall.settings.Setting;
import dev.pitwall.tools.ApprovalRequest;
import dev.pitwall.tools.Approver;
import dev.pitwall.tools.Assessment;
import dev.pitwall.tools.Session;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The apps that a person lets a search tap through on one unit, though they can call, message or pay. */
public final class SearchApprovals {
    /** Its name in a request for approval, and after {@code --allow}. */
    public static final String NAME = "explore_sensitive";

    /** It has no variable, so only a person's answer counts. */
    private static final Setting<String> APPROVED = Setting.text("repro.sensitive-apps.approved", "");

    private static final Duration EXPIRY = Duration.ofMinutes(2);

    private final UnitSettings settings;

    public SearchApprovals(UnitSettings settings) {
        this.settings = settings;
    }

    public List<String> on(KnownUnit unit) {
        return List.of(StringUtils.split(settings.get(APPROVED, unit)));
    }

    public void set(KnownUnit unit, List<String> apps) {
        settings.save(APPROVED, String.join(" ", apps), unit);
    }

    /** Returns only if the search is allowed. {@code danger} is a sentence that says what the app can do. */
    void obtain(PackageName app, String danger, DeviceController device, Session session, Scope scope) {
        if (session.memory().allowedTools().contains(NAME)) {
            return;
        }
        KnownUnit unit = settings.units().identify(device, scope);
        if (on(unit).contains(app.value())) {
            return;
        }
        Assessment risk = Assessment.confirm(danger + " A yes is remembered for this app on this unit.");
        Scope asking = scope.limitedTo(EXPIRY);
        Approver.Decision decision = session.approver()
                .ask(
                        new ApprovalRequest(
                                session.caller(),
                                device.key(),
                                NAME,
                                Json.object().put("package", app.value()),
                                risk),
                        asking);
        scope.check();
        switch (asking.isOver() ? Approver.Decision.NOBODY_TO_ASK : decision) {
            case ONCE ->
                set(
                        unit,
                        Stream.concat(on(unit).stream(), Stream.of(app.value())).toList());
            case FOR_THIS_RUN -> session.memory().allow(NAME);
            case REFUSED ->
                throw new PitwallException(ErrorCode.POLICY_DENIED, "A person refused a search of " + app + ".");
            case NOBODY_TO_ASK ->
                throw new PitwallException(
                        ErrorCode.APPROVAL_REQUIRED,
                        danger + " That needs a person's approval, and nobody gave it. Approve it in an open Pitwall"
                                + " window or at a terminal, or start Pitwall with --allow " + NAME + ".");
        }
    }
}
