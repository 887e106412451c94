package dev.pitwall.device.identity;

/** A unit in this data folder's register. Whatever belongs to a unit, and not to an address, is saved under its id. */
public record KnownUnit(long id, UnitIdentity identity) {
    public String address() {
        return identity.address();
    }

    /** How the names of its settings end. */
    String subject() {
        return "unit:" + id;
    }
}
