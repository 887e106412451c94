package dev.pitwall.core;

/** What a tool declares of itself, so that nothing else needs a list of tools. */
public enum ToolTrait {
    /** It sends a touch, a key or text, and so may enter a password. */
    INPUT,
    /** It acts on the display that its {@code display} argument names. */
    ON_A_DISPLAY,
    /** It touches one point, so the agent may give an element instead. */
    AT_A_POINT,
    /** It is a command to one user's app; {@code display} stands for that display's user. */
    FOR_A_USER,
    /** A script that is recorded from the journal repeats it. */
    RECORDED,
    /** It matters only by what the screen shows next. The agent is not given its result, which is in device pixels. */
    JUDGED_BY_SCREEN,
    /** Each step of the agent already shows what it gives, or it concerns other devices or background jobs. */
    HIDDEN_FROM_AGENT,
    STARTS_PROCESSES,
    MAY_END_PROCESSES,
    /** The app's process is certainly gone after it. */
    STOPS_THE_APP,
    /** At once or some time later, as by a restart. */
    MAY_DROP_LINK,
    MAY_CHANGE_VEHICLE
}
