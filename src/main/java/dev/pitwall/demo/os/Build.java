package dev.pitwall.demo.os;

/** What the unit is flashed with: Android 12 to 15, as a user or a userdebug build. */
public record Build(String serial, int release, boolean user) {
    public static final String PRODUCT = "pitwall_demo";
    public static final String MODEL = "Simulated Head Unit";
    public static final String KERNEL = "6.1.75-android";
    public static final String KERNEL_BANNER = "Linux version " + KERNEL + " (build@simulated) #1 SMP PREEMPT";

    public Build {
        if (release < 12 || release > 15) {
            throw new IllegalArgumentException("The demo unit poses as Android 12 to 15, not " + release + ".");
        }
    }

    public int sdk() {
        return release == 12 ? 31 : release + 20;
    }

    public String type() {
        return user ? "user" : "userdebug";
    }

    public String tags() {
        return user ? "release-keys" : "test-keys";
    }

    public String id() {
        return "PW" + release + ".250301.001";
    }

    public String fingerprint() {
        return "pitwall/" + PRODUCT + "/" + PRODUCT + ":" + release + "/" + id() + "/4100:" + type() + "/" + tags();
    }
}
