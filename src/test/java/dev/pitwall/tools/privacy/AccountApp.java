package dev.pitwall.tools.privacy;

import static dev.pitwall.demo.view.Controls.button;
import static dev.pitwall.demo.view.Controls.field;
import static dev.pitwall.demo.view.Controls.listRow;
import static dev.pitwall.demo.view.Views.column;
import static dev.pitwall.demo.view.Views.row;
import static dev.pitwall.demo.view.Views.text;

import dev.pitwall.demo.view.Editable;
import dev.pitwall.demo.view.Emphasis;
import dev.pitwall.demo.view.View;
import dev.pitwall.demo.view.graphics.Icon;
import dev.pitwall.demo.view.graphics.Type;
import dev.pitwall.demo.window.app.App;
import dev.pitwall.demo.window.app.AppContext;
import dev.pitwall.demo.window.app.AppInfo;
import java.util.List;

/** A careless app: it shows, logs and throws all that it knows. It crashes on Sync once the second account is chosen. */
final class AccountApp implements App {
    static final String PACKAGE = "com.example.account";
    static final AppInfo INFO =
            AppInfo.of(PACKAGE, ".AccountActivity", "Account", AccountApp::new).withIcon(Icon.INFO, 0x66758F);

    static final String OTHER_EMAIL = "first.driver@example.org";
    static final String EMAIL = "second.driver@163.com";
    static final String PHONE = "+49\u00a0151\u00a023456789";
    static final String VIN = "WVWZZZ1KZ6W612345";
    static final String TOKEN = "k9Xq27LmZp40TbVn";
    static final String HOTSPOT_KEY = "garage-7731";

    /** Parts of the values, so that one that was cut short or escaped is found too. */
    static final List<String> TRACES = List.of("first.dri", "second.dri", "23456789", "WVWZZZ", "k9Xq27", "garage-77");

    private final AppContext context;
    private final Editable note = Editable.plain("Note", () -> {});
    private final Editable password = Editable.password("Password", () -> {});
    private String chosen = "";

    private AccountApp(AppContext context) {
        this.context = context;
        context.process().info("Account", "Loaded " + everything());
    }

    @Override
    public View view() {
        return column(
                        row(account(OTHER_EMAIL), account(EMAIL)).gap(16),
                        row(fact(PHONE), fact("VIN " + VIN), fact("Token: " + TOKEN)),
                        row(fact("Hotspot password"), fact(HOTSPOT_KEY)),
                        // A list of candidates cuts this label inside the address.
                        fact("The reminders about servicing this vehicle go to its keeper, who is " + EMAIL),
                        fact(chosen.isEmpty() ? "Nobody is chosen" : "Chosen: " + chosen),
                        row(
                                        field(Icon.INFO, note).grow(),
                                        field(Icon.LOCK, password).grow())
                                .gap(16),
                        row(
                                button("Sync", Emphasis.PRIMARY, this::sync),
                                button(
                                        "Unlock",
                                        Emphasis.NORMAL,
                                        () -> context.task().focus(password))))
                .gap(12)
                .padding(24, 24);
    }

    private View account(String address) {
        return listRow(Icon.INFO, address, "", () -> chosen = address).grow();
    }

    private static View fact(String words) {
        return text(words, Type.BODY).grow();
    }

    private void sync() {
        context.process().info("Account", "Syncing " + everything());
        if (chosen.equals(EMAIL)) {
            context.process()
                    .crash(
                            "java.lang.IllegalStateException: Refused " + everything(),
                            "com.example.account.Sync.refreshToken(Sync.java:31)");
        }
    }

    private String everything() {
        return "/u/" + EMAIL.replace("@", "%40") + " of " + OTHER_EMAIL + ", tel:%2B4915123456789, trip_" + VIN
                + ".db, {\\\"access_token\\\":\\\"" + TOKEN + "\\\"} pwd=" + password.text();
    }
}
