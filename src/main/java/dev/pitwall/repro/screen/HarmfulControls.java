package dev.pitwall.repro.screen;

import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.device.elements.Widget;
import java.util.regex.Pattern;

/**
 * Tells the controls that could do lasting harm by what they say. It errs towards leaving one alone, yet lets ordinary
 * edits inside an app through: deleting a playlist or resetting an equalizer is where bugs are.
 */
public final class HarmfulControls {
    private static final Pattern PHRASES = Pattern.compile(
            "\\b("
                    + String.join(
                            "|",
                            // The device and its data.
                            "factory|master (clear|reset)|^wipe$|wipe (all|data|device|user|storage|everything|cache|system|unit)|erase|uninstall|reboot|power (off|down)|shut ?down",
                            "(reset|restart|format) (the |this |your )?(all|everything|device|system|unit|head|network|vehicle|infotainment|sd|usb|storage|drive|card)",
                            "(delete|clear|remove) (all )?(app |user |my )?(data|storage)|(install|system|software|firmware) updates?|update (now|firmware)",
                            // The link to the bench.
                            "(usb|wireless) debugging|developer options|airplane|flight mode|forget|unpair",
                            // Accounts.
                            "accounts?|(sign|log) ?(in|out|up|off)|(delete|remove|switch|add) (this |a )?(user|driver)|(delete|remove) (this |my )?profile|deactivate",
                            // Money.
                            "buy|purchases?|pay|payments?|checkout|check out|(un)?subscribe|subscriptions?|(place|confirm) order|order now|book now|rent|donate|upgrade|free trial",
                            // Other people.
                            "call(?! (history|log|settings|volume))|(re)?dial(?! ?pad)|emergency|sos|ecall|roadside|send|publish",
                            // The vehicle.
                            "(un)?lock (the )?(doors?|car|vehicle)|(remote|engine) start|start (the )?engine|open (the )?(trunk|tailgate|garage)",
                            "werkseinstellungen|kaufen|anrufen|notruf|abmelden|konto|acheter|appeler|déconnexion|comprar|llamar|cerrar sesión")
                    + ")\\b|恢复出厂|购买|支付|拨打|呼叫|退出登录|账号|初期化|購入|発信|ログアウト|공장|초기화|구매|결제|통화|로그아웃|계정",
            Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern PRICE_OR_NUMBER_TO_CALL =
            Pattern.compile("\\p{Sc}\\s?\\d|\\d\\s?\\p{Sc}|\\+\\d[\\d ()-]{7,}|\\d{3}[) -]+\\d{3}[ -]\\d{4}");
    private static final Pattern RADIO_SWITCH = Pattern.compile("(use )?(wi ?fi|wlan|hotspot|ethernet)");
    private static final Pattern WAY_OUT =
            Pattern.compile("cancel|no|not now|later|close|dismiss|back|navigate up|no thanks");
    private static final int MAX_BUTTONS_IN_A_DIALOG = 3;

    private HarmfulControls() {}

    public static boolean threatens(Widget widget, ScreenModel page) {
        String label = sentence(widget.label());
        if (isHarmful(widget.wording())
                || PRICE_OR_NUMBER_TO_CALL.matcher(widget.wording()).find()
                || (widget.isCheckable() && RADIO_SWITCH.matcher(label).matches())) {
            return true;
        }
        // "OK" is as harmful as the question that it answers.
        return page.controls().size() <= MAX_BUTTONS_IN_A_DIALOG
                && isHarmful(page.prose())
                && !WAY_OUT.matcher(label).matches();
    }

    private static boolean isHarmful(String lines) {
        return lines.lines().anyMatch(line -> PHRASES.matcher(sentence(line)).find());
    }

    private static String sentence(String text) {
        return String.join(" ", Words.of(text));
    }
}
