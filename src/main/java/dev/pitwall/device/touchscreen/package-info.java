/** Touches on a unit's own touch panel, as the kernel reports them. */
@NullMarked
package dev.pitwall.device.touchscreen;

import org.jspecify.annotations.NullMarked;
