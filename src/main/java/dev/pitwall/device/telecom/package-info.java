/** Phone calls, whether through the unit's own modem or a phone that is paired with it. */
@NullMarked
package dev.pitwall.device.telecom;

import org.jspecify.annotations.NullMarked;
