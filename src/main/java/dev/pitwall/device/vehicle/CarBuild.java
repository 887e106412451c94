package dev.pitwall.device.vehicle;

import dev.pitwall.core.PitwallException;
import dev.pitwall.device.vehicle.property.PropertyIds;
import dev.pitwall.device.vehicle.property.ValueType;
import java.util.Optional;

/** What a unit's car service allows, which depends on its Android version and on whether it is a user build. */
public record CarBuild(int apiLevel, boolean userBuild) {
    static final int ANDROID_10 = 29;
    static final int ANDROID_11 = 30;
    static final int ANDROID_12 = 31;
    static final int ANDROID_13 = 33;
    static final int ANDROID_14 = 34;

    private static final int NEVER = Integer.MAX_VALUE;

    /** Something that the car service can be told to do. */
    public enum Ability {
        INJECT("inject vehicle properties", "10", ANDROID_10, NEVER),
        INJECT_WIDE("inject 64-bit properties", "14", ANDROID_14, NEVER),
        HOLD_SPEED("hold a speed that the vehicle keeps reporting", "11", ANDROID_11, NEVER),
        WRITE("write vehicle properties", "14", ANDROID_14, NEVER),
        DAY_NIGHT("force day or night", "10", ANDROID_10, ANDROID_12),
        INPUT("inject the rotary knob or car keys", "11", ANDROID_11, ANDROID_12),
        POWER("simulate suspend or garage mode", "10", ANDROID_10, ANDROID_11),
        REAL_SUSPEND("really suspend", "13", ANDROID_13, ANDROID_13);

        private final String verb;
        private final String release;
        private final int since;
        private final int onUserBuildsSince;

        Ability(String verb, String release, int since, int onUserBuildsSince) {
            this.verb = verb;
            this.release = release;
            this.since = since;
            this.onUserBuildsSince = onUserBuildsSince;
        }
    }

    /** Why this unit lacks {@code ability}, if it does. */
    public Optional<String> obstacle(Ability ability) {
        if (userBuild && apiLevel < ability.onUserBuildsSince) {
            return Optional.of("This is a user build, so its car service refuses to " + ability.verb
                    + ". Flash a userdebug build, or drive the unit from outside with a bench command.");
        }
        return apiLevel < ability.since
                ? Optional.of("The car service cannot " + ability.verb + " before Android " + ability.release
                        + ". Drive the unit from outside with a bench command.")
                : Optional.empty();
    }

    /** Why this unit takes no injected value for a property, if it takes none. */
    public Optional<String> obstacleToInjecting(int property) {
        if (forcesInsteadOfInjecting(property)) {
            return obstacle(Ability.DAY_NIGHT);
        }
        return obstacle(Ability.INJECT)
                .or(() -> ValueType.of(property).isWide() ? obstacle(Ability.INJECT_WIDE) : Optional.empty());
    }

    /** A user build refuses an event from the light sensor, but lets day or night be forced. */
    boolean forcesInsteadOfInjecting(int property) {
        return userBuild && property == PropertyIds.NIGHT;
    }

    /** Throws {@code UNSUPPORTED} if this unit lacks {@code ability}. */
    public void require(Ability ability) {
        refuse(obstacle(ability));
    }

    static void refuse(Optional<String> obstacle) {
        if (obstacle.isPresent()) {
            throw PitwallException.unsupported(obstacle.get());
        }
    }
}
