package dev.pitwall.vehicle;

/** What is known of a vehicle's own motion, leaving out what Pitwall injected. */
public enum Motion {
    /** Its last answer showed none, as a driving state of "unknown" does too; or the device is in no vehicle. */
    NONE,
    /** Its last answer showed motion, even if it has gone off since. */
    MOVING,
    /** It is automotive and has booted, and its car service has never answered. */
    UNREPORTED,
    /** It is off or booting, and was not last seen moving. */
    AWAY
}
